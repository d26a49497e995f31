module verdicts
    implicit none
contains
    subroutine expect(name, holds)
        character(*), intent(in) :: name
        logical, intent(in) :: holds
        print '(a)', merge('PASS', 'FAIL', holds) // ' Fortran: ' // name
    end subroutine
end module
