# Written by `make api`.
"""The results that have several arrays."""

from typing import Any, NamedTuple


class Affine(NamedTuple):
    """The members of a `geom_affine`."""

    linear: Any
    translation: Any


class Box(NamedTuple):
    """The members of a `geom_box`."""

    lower: Any
    upper: Any


class Eigen(NamedTuple):
    """The members of a `geom_eigen`."""

    values: Any
    vectors: Any


class Qr(NamedTuple):
    """The members of a `geom_qr`."""

    q: Any
    r: Any


class Spectrum(NamedTuple):
    """The members of a `geom_spectrum`."""

    real: Any
    imaginary: Any


class Svd(NamedTuple):
    """The members of a `geom_svd`."""

    u: Any
    values: Any
    v: Any


class Polar(NamedTuple):
    """The members of a `geom_polar`."""

    orthogonal: Any
    stretch: Any


class Passage(NamedTuple):
    """The members of a `geom_passage`."""

    hit: Any
    enter: Any
    exit: Any


class Hit(NamedTuple):
    """The members of a `geom_hit`."""

    hit: Any
    t: Any
    u: Any
    v: Any


class Polarpoint(NamedTuple):
    """The members of a `geom_polarpoint`."""

    radius: Any
    azimuth: Any


class Cylindricalpoint(NamedTuple):
    """The members of a `geom_cylindricalpoint`."""

    radius: Any
    azimuth: Any
    z: Any


class Sphericalpoint(NamedTuple):
    """The members of a `geom_sphericalpoint`."""

    radius: Any
    inclination: Any
    azimuth: Any


class Trianglegradients(NamedTuple):
    """The members of a `geom_trianglegradients`."""

    gradient: Any
    determinant: Any


class Quadratictrianglegradients(NamedTuple):
    """The members of a `geom_quadratictrianglegradients`."""

    gradient: Any
    determinant: Any


class Quadrilateralgradients(NamedTuple):
    """The members of a `geom_quadrilateralgradients`."""

    gradient: Any
    determinant: Any


class Tetrahedrongradients(NamedTuple):
    """The members of a `geom_tetrahedrongradients`."""

    gradient: Any
    determinant: Any


class Quadratictetrahedrongradients(NamedTuple):
    """The members of a `geom_quadratictetrahedrongradients`."""

    gradient: Any
    determinant: Any


class Hexahedrongradients(NamedTuple):
    """The members of a `geom_hexahedrongradients`."""

    gradient: Any
    determinant: Any
