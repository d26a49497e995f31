# The host compiler and its flags.

WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wdouble-promotion $(if $(WERROR),-Werror)
DEPENDENCIES = -MMD -MP -MF $@.d

# Contraction would make the bits depend on the machine, so it is off after the user's flags, not before.
SAME_BITS := -fno-fast-math -ffp-contract=off -fno-math-errno

COMPILE_C = $(CC) -std=c11 -Iinclude $(WARNINGS) $(DEPENDENCIES) $(CPPFLAGS) $(CFLAGS)
HOST_LIBS := -lm -pthread

# Teem reads and writes NRRD files, for two examples and their tests. This is empty where it is missing.
TEEM_LIBS := $(shell $(CC) $(CPPFLAGS) -E -include teem/nrrd.h -x c /dev/null >/dev/null 2>&1 && echo -lteem)
NO_TEEM := there is no Teem (teem/nrrd.h); make setup installs libteem-dev

# CGAL's headers read OBJ, PLY and STL files for the examples. This is empty where they are missing.
HAS_CGAL := $(shell $(CXX) $(CPPFLAGS) -E -include CGAL/version_macros.h -x c++ /dev/null >/dev/null 2>&1 && echo yes)
