! Each way for a matrix to go in or out of the module, against Fortran's own arithmetic. No matrix here is symmetric
! unless it has to be.
program orders
    use, intrinsic :: ieee_arithmetic
    use geom
    use verdicts
    implicit none
    real(8), parameter :: a(3, 3) = reshape([4, 1, 0, 2, 5, -1, 3, 0, 6], [3, 3]), v(3) = [1, -2, 5]
    real(8), parameter :: b(3, 3) = reshape([1, 0, 7, 2, 1, 0, 0, 3, 1], [3, 3]), s(3, 3) = matmul(a, transpose(a))
    real(8), parameter :: one(3, 3) = reshape([1, 0, 0, 0, 1, 0, 0, 0, 1], [3, 3])

    call plain_arrays
    call decompositions
    call structs
    call memory
    call systems
    call views

contains

    logical function near(x, y)
        real(8), intent(in) :: x(:), y(:)
        near = all(abs(x - y) <= 1d-13 * maxval(abs(y)))
    end function

    pure real(8) function in_pure_code(x)
        real(8), intent(in) :: x(:, :)
        real(8) :: rotation(3, 3), stretch(3, 3), side(3)
        call geom_polar(x, rotation, stretch)
        side = v
        call geom_matrixd_solve(one, side)
        in_pure_code = geom_determinant(rotation) * side(3)
    end function

    subroutine plain_arrays
        real(8) :: wide(5, 6), x(3, 3)
        complex(8) :: w(2)
        call expect('apply is matmul', near(geom_apply(a, v), matmul(a, v)))
        call expect('in 2D', near(geom_apply(a(:2, :2), v(:2)), matmul(a(:2, :2), v(:2))))
        call expect('in single precision', near(real(geom_apply(real(a), real(v)), 8), matmul(a, v)))
        call expect('multiply is matmul', near([geom_multiply(a, b)], [matmul(a, b)]))
        call expect('solve', near(geom_solve(a, matmul(a, v)), v))
        call expect('inverse', near([matmul(geom_inverse(a), a)], [one]))
        call expect('transform', near([geom_transform(s, b)], [matmul(b, matmul(s, transpose(b)))]))
        call expect('left_cauchy_green', near([geom_left_cauchy_green(a)], [s]))
        x = geom_tensor_outer(v, a(:, 1))
        call expect('outer', near(x(:, 2), v * a(2, 1)))
        call expect('log takes a general matrix', near([geom_exp(geom_log(a))], [a]))
        w = geom_eigenvalues(reshape([1d0, 2d0, -2d0, 1d0], [2, 2]))
        call expect('eigenvalues are complex', near([w%re, w%im], [1d0, 1d0, -2d0, 2d0]))
        x = reshape([0, 1, 0, -1, 0, 0, 0, 0, 1], [3, 3])
        call expect('a quaternion turns by its matrix', near(geom_rotate(geom_quat_from_tensor(x), v), matmul(x, v)))
        wide = 9
        wide(1:5:2, 6:2:-2) = a
        call expect('sections', near(geom_apply(wide(1:5:2, 6:2:-2), v), matmul(a, v)))
        call expect('the math is pure', near([in_pure_code(a)], [5d0]))
        call expect('no answer is NaN', all(ieee_is_nan(geom_inverse(0 * a))))
    end subroutine

    subroutine decompositions
        real(8) :: values(3), left(3, 3), right(3, 3)
        call geom_eigen(s, values, left)
        call expect('eigenvectors are columns', near([matmul(s, left)], [left * spread(values, 1, 3)]))
        call geom_svd(a, left, values, right)
        call expect('so are singular vectors', near([matmul(a, right)], [left * spread(values, 1, 3)]))
        call geom_polar(a, left, right)
        call expect('polar', near([matmul(left, right)], [a]))
        call geom_qr(a, left, right)
        call expect('qr', near([matmul(left, right)], [a]) .and. abs(right(3, 1)) <= 0)
        left = geom_cholesky(s)
        call expect('cholesky', near([matmul(left, transpose(left))], [s]) .and. abs(left(1, 3)) <= 0)
    end subroutine

    subroutine structs
        type(geom_tensor3d) :: t
        type(geom_symmap3d) :: map
        type(geom_hexahedron3d) :: cell
        real(8) :: four(3, 3, 3, 3), cube(3, 8), x(3, 3)
        integer :: i, j
        t = geom_tensor3d(a)
        call expect('a constructor keeps the matrix', near(geom_array(geom_apply(t, geom_vector3d(v))), matmul(a, v)))
        call expect('rows are rows', near(t%row(1)%c, a(1, :)) .and. near([geom_array(t)], [a]))
        call expect('a sym', near([geom_array(geom_sym3d(s))], [s]))
        map = geom_symmap3d_outer(geom_sym3d(s), geom_sym3d(one))
        call expect('the rows of a symmap', near(map%row(4)%c, s(1, 2) * [1, 1, 1, 0, 0, 0]))
        do concurrent (i = 1:3, j = 1:3)
            four(i, j, :, :) = a(i, j) * b
        end do
        call expect('a tensormap', near([geom_apply(geom_tensormap3d(four), a)], [a * sum(b * a)]))
        call expect('and back', near([geom_array(geom_tensormap_outer(t, geom_tensor3d(b)))], [four]))
        cube = reshape([0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 1, 1, 1, 0, 1, 1], [3, 8])
        cell = geom_hexahedron3d(matmul(a, cube))
        x = geom_jacobian(cell, [0.5d0, 0.5d0, 0.5d0])
        call expect('vertices are columns', near([x], [a]) .and. near([geom_array(cell)], [matmul(a, cube)]))
    end subroutine

    subroutine memory
        integer(c_int64_t), parameter :: together = 1, apart = 2
        real(8) :: x(3, 3), planes(2, 3, 3), four(3, 3, 3, 3), six(6, 6), small(4, 4)
        type(geom_symmap3d) :: map
        type(geom_tensormap3d) :: full
        call expect('load', near([geom_array(geom_tensor3d_load(a, together))], [a]))
        call geom_tensor3d_store(geom_tensor3d(a), x, together)
        planes = 0
        call geom_tensor3d_store(geom_tensor3d(a), planes(2, 1, 1), apart)
        call expect('store', near([x, planes(2, :, :)], [a, a]))
        full = geom_tensormap_outer(geom_tensor3d(a), geom_tensor3d(b))
        call geom_tensormap3d_store(full, four, together)
        call expect('store of rank 4', near([four(:, :, 3, 1)], [a * b(3, 1)]))
        call expect('load of rank 4', logical(geom_equal(geom_tensormap3d_load(four, together), full)))

        map = geom_symmap3d_outer(geom_sym3d(s), geom_sym3d(one))
        call geom_symmap3d_to_packed(map, six, geom_order_abaqus, geom_notation_voigt_stiffness)
        call geom_symmap3d_to_packed_4(map, small, geom_notation_voigt_stiffness)
        call expect('to_packed', near(six(4, :), s(1, 2) * [1, 1, 1, 0, 0, 0]) .and. near([small], [six(:4, :4)]))
        call expect('from_packed', logical(geom_equal(map, &
            geom_symmap3d_from_packed(six, geom_order_abaqus, geom_notation_voigt_stiffness))))
    end subroutine

    subroutine systems
        real(8) :: x(3), factors(3, 3), pivots(3 * geom_pivots_per_row)
        x = matmul(a, v)
        call geom_matrixd_solve(a, x)
        call expect('a dense solve', near(x, v))
        factors = a
        x = matmul(a, v)
        call geom_matrixd_lu(factors, pivots)
        call geom_matrixd_lu_solve(factors, pivots, x)
        call expect('by LU', near(x, v))
        factors = s
        factors(1, 2:) = 99
        x = matmul(s, v)
        call geom_matrixd_cholesky(factors)
        call geom_matrixd_cholesky_solve(factors, x)
        call expect('by Cholesky, from the lower triangle', near(x, v) .and. near([factors], [geom_cholesky(s)]))
    end subroutine

    subroutine views
        real(8), target :: grid(3, 3)
        type(geom_field2d) :: field
        type(geom_point3d) :: points(3), moved(3)
        type(geom_cloud3d) :: cloud
        type(geom_affine3d) :: fit
        type(c_ptr) :: queue
        integer(c_int64_t) :: nearest(1)
        integer(c_int) :: status(5)
        real(8) :: distance(1)
        integer :: i
        grid = a
        field = geom_field2d_make(c_loc(grid), 3_c_int64_t, 3_c_int64_t)
        call expect('a field', near([geom_field2d_sample(field, geom_filter_linear, geom_point2d([0d0, 2d0]))], [a(1, 3)]))

        points = [(geom_point3d(a(:, i)), i = 1, 3)]
        moved = [(geom_point3d(a(:, i) + v), i = 1, 3)]
        status(1) = geom_queue_create_cpu(1, queue)
        status(2) = geom_cloud3d_create(queue, 3_c_size_t, points, cloud)
        status(3) = geom_batch_cloud3d_nearest(queue, 1_c_size_t, cloud, points(3:), 1_c_size_t, 9d0, nearest, distance)
        status(4) = geom_cloud3d_destroy(queue, cloud)
        call expect('text', index(geom_queue_name(queue), 'cpu') == 1)
        status(5) = geom_queue_destroy(queue)
        call expect('a search on a queue', all(status == geom_ok) .and. nearest(1) == 2)
        status(1) = geom_batch_point3d_rigid_fit(c_null_ptr, 3_c_size_t, points, moved, result=fit)
        call expect('weights are optional', status(1) == geom_ok .and. near(fit%translation%c, v))
        status(1) = geom_queue_create_cpu(-1, queue)
        call expect('an error has its status', status(1) == geom_error_argument)
        call expect('and its text', index(geom_last_error(), '-1') > 0)
        call expect('both versions', geom_version() == geom_module_version)
    end subroutine
end program
