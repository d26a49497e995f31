! Finite-strain J2 plasticity in Hencky strain, with linear hardening, as an Abaqus UMAT (Simo, 1992).
!
! props:  Young's modulus, Poisson's ratio, the yield stress, and its slope against the plastic strain.
! statev: the inverse plastic Cauchy-Green tensor less I (6 numbers, so all start at 0), and the plastic strain.
! ntens:  6 for solids, 4 for plane strain and axisymmetry, and 3 for plane stress.
module hencky
    use geom
    implicit none
    private
    public :: material, update

    integer, parameter :: dp = c_double

    type :: material
        real(dp) :: bulk, shear, yield, hardening
    end type

    type :: response
        type(geom_sym3d) :: kirchhoff, elastic_strain
        type(geom_symmap3d) :: tangent ! by the trial strain
        real(dp) :: flow
    end type

contains

    pure type(response) function radial_return(m, trial, plastic_strain) result(r)
        type(material), intent(in) :: m
        type(geom_sym3d), intent(in) :: trial
        real(dp), intent(in) :: plastic_strain
        type(geom_sym3d) :: deviator, normal
        real(dp) :: mises, lost, along_normal

        deviator = geom_deviator(trial)
        mises = 2 * m%shear * geom_von_mises(deviator)
        r%flow = max(mises - m%yield - m%hardening * plastic_strain, 0.0_dp) / (3 * m%shear + m%hardening)
        r%tangent = geom_symmap3d_isotropic(m%bulk - 2 * m%shear / 3, m%shear)
        lost = 3 * m%shear * r%flow / max(mises, tiny(mises))
        r%elastic_strain = geom_sub(trial, geom_scale(deviator, lost))
        r%kirchhoff = geom_apply(r%tangent, r%elastic_strain)
        if (r%flow > 0) then
            normal = geom_divide(deviator, geom_norm(deviator))
            r%tangent = geom_sub(r%tangent, geom_scale(geom_symmap3d_deviatoric(), 2 * m%shear * lost))
            along_normal = 3 * m%shear / (3 * m%shear + m%hardening) - lost
            r%tangent = geom_sub(r%tangent, geom_scale(geom_symmap_outer(normal, normal), 2 * m%shear * along_normal))
        end if
    end function

    ! Finds the strain across the plane that leaves no stress there. Where Newton's steps overshoot, the elastic slope,
    ! which is the steepest, can't.
    pure subroutine free_thickness(m, trial, plastic_strain, converged)
        type(material), intent(in) :: m
        type(geom_sym3d), intent(inout) :: trial
        real(dp), intent(in) :: plastic_strain
        logical, intent(out) :: converged
        type(response) :: r
        real(dp) :: least, steepest
        integer :: step

        steepest = m%bulk + 4 * m%shear / 3
        least = huge(least)
        do step = 1, 100
            r = radial_return(m, trial, plastic_strain)
            associate (stress => r%kirchhoff%c(3))
                converged = abs(stress) <= 16 * epsilon(least) * steepest * geom_norm(trial)
                if (converged) return
                trial%c(3) = trial%c(3) - stress / merge(r%tangent%row(3)%c(3), steepest, abs(stress) < least / 2)
                least = min(least, abs(stress))
            end associate
        end do
    end subroutine

    ! The Cauchy stress, Abaqus's tangent and the elastic energy. A failure leaves the state as it was.
    pure subroutine update(m, gradient, is_plane_stress, state, stress, tangent, energy, converged)
        type(material), intent(in) :: m
        real(dp), intent(in) :: gradient(3, 3)
        logical, intent(in) :: is_plane_stress
        real(dp), intent(inout) :: state(7)
        type(geom_sym3d), intent(out) :: stress
        type(geom_symmap3d), intent(out) :: tangent
        real(dp), intent(inout) :: energy
        logical, intent(out) :: converged
        type(geom_sym3d) :: one, plastic, b, trial
        type(response) :: r
        real(dp) :: f(3, 3)

        one = geom_sym3d_identity()
        plastic = geom_add(one, geom_sym3d(state(1:6)))
        f = gradient
        if (is_plane_stress) f(3, 3) = 1
        converged = geom_determinant(f) > 0
        if (.not. converged) return

        trial = geom_scale(geom_log(geom_transform(plastic, geom_tensor3d(f))), 0.5_dp)
        if (is_plane_stress) then
            call free_thickness(m, trial, state(7), converged)
            if (.not. converged) return
            f(3, 3) = exp(trial%c(3)) / sqrt(plastic%c(3))
        end if
        r = radial_return(m, trial, state(7))
        stress = geom_divide(r%kirchhoff, geom_determinant(f))
        energy = geom_contract(r%kirchhoff, r%elastic_strain) / 2

        ! A stretching d changes b by b d + d b, and the trial strain by half the change of its logarithm.
        b = geom_transform(plastic, geom_tensor3d(f))
        tangent = geom_multiply(r%tangent, geom_multiply(geom_log_tangent(b), geom_symmap_symmetric_product(b, one)))
        tangent = geom_divide(tangent, geom_determinant(f))

        if (r%flow > 0) then
            b = geom_exp(geom_scale(r%elastic_strain, 2.0_dp))
            plastic = geom_sub(geom_transform(b, geom_tensor3d(geom_inverse(f))), one)
            state = [plastic%c, state(7) + r%flow]
        end if
    end subroutine
end module

subroutine umat(stress, statev, ddsdde, sse, spd, scd, rpl, ddsddt, drplde, drpldt, stran, dstran, time, dtime, temp, &
                dtemp, predef, dpred, cmname, ndi, nshr, ntens, nstatv, props, nprops, coords, drot, pnewdt, celent, &
                dfgrd0, dfgrd1, noel, npt, layer, kspt, jstep, kinc)
    use geom
    use hencky
    implicit none
    character(80) :: cmname
    integer :: ndi, nshr, ntens, nstatv, nprops, noel, npt, layer, kspt, jstep(4), kinc
    real(c_double) :: stress(ntens), statev(nstatv), ddsdde(ntens, ntens), sse, spd, scd, rpl, ddsddt(ntens), &
                      drplde(ntens), drpldt, stran(ntens), dstran(ntens), time(2), dtime, temp, dtemp, predef(1), &
                      dpred(1), props(nprops), coords(3), drot(3, 3), pnewdt, celent, dfgrd0(3, 3), dfgrd1(3, 3)
    type(material) :: m
    type(geom_sym3d) :: cauchy
    type(geom_symmap3d) :: tangent
    logical :: converged

    if (nprops /= 4 .or. nstatv < 7) error stop 'umat: this material needs 4 constants and 7 state variables'
    if (all(ndi * 10 + nshr /= [21, 31, 33])) error stop 'umat: this material is for solids and plane problems'
    m = material(props(1) / (3 - 6 * props(2)), props(1) / (2 + 2 * props(2)), props(3), props(4))
    call update(m, dfgrd1, ntens == 3, statev(1:7), cauchy, tangent, sse, converged)
    if (.not. converged) then
        pnewdt = min(pnewdt, 0.5_c_double)
        return
    end if
    spd = (m%yield + m%hardening * statev(7) / 2) * statev(7)

    select case (ntens)
    case (3)
        call geom_to_packed(geom_to_2d(cauchy), stress, geom_order_abaqus, geom_shear_tensor)
        call geom_symmap2d_to_packed(geom_plane_stress(tangent), ddsdde, geom_order_abaqus, &
                                     geom_notation_voigt_stiffness)
    case (4)
        call geom_to_packed_4(cauchy, stress, geom_shear_tensor)
        call geom_symmap3d_to_packed_4(tangent, ddsdde, geom_notation_voigt_stiffness)
    case (6)
        call geom_to_packed(cauchy, stress, geom_order_abaqus, geom_shear_tensor)
        call geom_symmap3d_to_packed(tangent, ddsdde, geom_order_abaqus, geom_notation_voigt_stiffness)
    end select
end subroutine
