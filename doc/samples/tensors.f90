! gfortran "$PREFIX/include/geom/geom.f90" tensors.f90 -lgeom
program tensors
    use geom
    implicit none
    real(8) :: shear(3, 3), stress(3, 3), values(3), vectors(3, 3)
    type(geom_sym3d) :: stresses(2)
    type(geom_eigen3d) :: principal(2)

    shear = reshape([1, 0, 0, 2, 1, 0, 0, 0, 1], [3, 3]) ! shear(1, 2) is 2
    print '(3f7.2)', geom_apply(shear, [0d0, 1d0, 0d0]) ! as matmul does

    stress = reshape([125, 30, -24, 30, 66, 6, -24, 6, 103], [3, 3])
    call geom_eigen(stress, values, vectors)
    print '(3f7.2)', values, 7 * abs(vectors(:, 3)) ! a column, as LAPACK's is

    stresses = [geom_sym3d(stress), geom_sym3d_make(2d0, 2d0, 5d0, 1d0, 0d0, 0d0)]
    if (geom_batch_sym3d_eigen(c_null_ptr, size(stresses, kind=c_size_t), stresses, principal) /= geom_ok) &
        error stop geom_last_error()
    vectors = geom_array(principal(2)%vectors)
    print '(3f7.2)', principal(2)%values%c, abs(vectors(:, 3))
end program
