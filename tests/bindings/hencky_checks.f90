! The UMAT example: its stress against closed forms, and its tangent against differences.
program hencky_checks
    use verdicts
    implicit none
    real(8), parameter :: one(3, 3) = reshape([1, 0, 0, 0, 1, 0, 0, 0, 1], [3, 3])
    real(8), parameter :: strain(3, 3) = reshape([3, 1, -2, 4, -1, 1, 2, -3, 2], [3, 3]) / 10d0
    real(8) :: props(4) = [200d3, 0.3d0, 250d0, 1d3], cutback, energy, dissipated
    integer :: k
    integer, parameter :: counts(3) = [3, 4, 6]

    do k = 1, 3
        call check_tangent(counts(k), 'at rest', 0d0, 0d0)
        call check_tangent(counts(k), 'while elastic', 0d0, 1d-3)
        call check_tangent(counts(k), 'in plastic flow', 0.3d0, 0.5d0)
    end do
    call check_stretch
    call check_hard_steps

contains

    subroutine call_umat(f, state, stress, tangent)
        real(8), intent(in) :: f(3, 3)
        real(8), intent(inout) :: state(7), stress(:), tangent(:, :)
        external :: umat
        real(8) :: x, xs(9)
        character(80) :: name
        integer :: n, direct
        n = size(stress)
        direct = merge(2, 3, n == 3)
        x = 0
        xs = 0
        name = ''
        cutback = 1d36
        call umat(stress, state, tangent, energy, dissipated, &
                  x, x, xs, xs, x, xs, xs, xs, x, x, x, xs, xs, name, direct, n - direct, &
                  n, 7, props, 4, xs, one, cutback, x, one, f, 1, 1, 1, 1, [1, 1, 1, 1], 1)
    end subroutine

    function gradient(n, amount) result(f)
        integer, intent(in) :: n
        real(8), intent(in) :: amount
        real(8) :: f(3, 3)
        f = one + amount * strain + amount**2 * transpose(strain)
        if (n < 6) f(3, :2) = 0
        if (n < 6) f(:2, 3) = 0
    end function

    ! J, from the pressure: the Kirchhoff pressure J p is the bulk modulus times ln J.
    real(8) function volume(stress)
        real(8), intent(in) :: stress(:)
        integer :: step
        volume = 1
        do step = 1, 200
            volume = exp(volume * sum(stress(:merge(2, 3, size(stress) == 3))) * (1 - 2 * props(2)) / props(1))
        end do
    end function

    subroutine check_tangent(n, when, before, after)
        integer, intent(in) :: n
        character(*), intent(in) :: when
        real(8), intent(in) :: before, after
        real(8), parameter :: h = 1d-6
        integer, parameter :: rows(6) = [1, 2, 3, 1, 1, 2], columns(6) = [1, 2, 3, 2, 3, 3]
        real(8) :: old(7), state(7), stress(n), tangent(n, n), spare(n, n), differences(n, n), d(3, 3), j
        integer :: c, place, side
        old = 0
        call call_umat(gradient(n, before), old, stress, tangent)
        state = old
        call call_umat(gradient(n, after), state, stress, tangent)
        call expect('the UMAT yields only ' // when, (state(7) > old(7)) .eqv. (before > 0))
        j = volume(stress)
        differences = 0
        do c = 1, n
            place = merge(4, c, n == 3 .and. c == 3)
            d = 0
            d(rows(place), columns(place)) = h / 2
            do side = -1, 1, 2
                state = old
                call call_umat(matmul(one + side * (d + transpose(d)), gradient(n, after)), state, stress, spare)
                differences(:, c) = differences(:, c) + side * volume(stress) * stress / (2 * h * j)
            end do
        end do
        call expect('its tangent of ' // achar(48 + n) // ' components matches differences ' // when, &
                    maxval(abs(tangent - differences)) < 1d-7 * maxval(abs(tangent)))
    end subroutine

    ! A bar under uniaxial stress, stretched in five steps and turned a quarter about z.
    subroutine check_stretch
        real(8) :: state(7), f(3, 3), solid(6), solid_tangent(6, 6), sheet(3), sheet_tangent(3, 3), sheet_state(7)
        real(8) :: along, kirchhoff, plastic, across
        integer :: step
        state = 0
        sheet_state = 0
        do step = 1, 5
            along = 0.1d0 * step
            plastic = (props(1) * along - props(3)) / (props(1) + props(4))
            kirchhoff = props(3) + props(4) * plastic
            across = -props(2) * kirchhoff / props(1) - plastic / 2
            f = reshape([0d0, exp(along), 0d0, -exp(across), 0d0, 0d0, 0d0, 0d0, exp(across)], [3, 3])
            call call_umat(f, state, solid, solid_tangent)
            call call_umat(f, sheet_state, sheet, sheet_tangent)
        end do
        call expect('a bar has the known energies', abs(energy - kirchhoff**2 / (2 * props(1))) < 1d-10 .and. &
                    abs(dissipated - (props(3) + kirchhoff) / 2 * plastic) < 1d-9)
        kirchhoff = kirchhoff / exp(along + 2 * across)
        call expect('a bar has the known stress', all(abs(solid - kirchhoff * [0, 1, 0, 0, 0, 0]) < 1d-8))
        call expect('in plane stress too', all(abs(sheet - kirchhoff * [0, 1, 0]) < 1d-8))
        call expect('and the known plastic strain', all(abs([state(7), sheet_state(7)] - plastic) < 1d-12))
    end subroutine

    subroutine check_hard_steps
        real(8) :: state(7), stress(3), tangent(3, 3)
        integer :: step, ratio, failures
        failures = 0
        props(4) = 0
        do ratio = -2, 4
            props(2) = 0.124d0 * ratio
            state = 0
            do step = 1, 200
                call call_umat(gradient(3, sin(1.7d0 * step) * 0.9d0**mod(step, 70)), state, stress, tangent)
                if (cutback < 1) failures = failures + 1
            end do
        end do
        call expect('plane stress converges on erratic steps', failures == 0)
        state = 0
        call call_umat(reshape([-1d0, 0d0, 0d0, 0d0, 1d0, 0d0, 0d0, 0d0, 1d0], [3, 3]), state, stress, tangent)
        call expect('an inverted element asks for a shorter step', cutback < 1 .and. all(abs(state) <= 0))
    end subroutine
end program
