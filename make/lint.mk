# Layout and static checks. Each file is tidied by a target of its own, so -j spreads the work.

# Other versions lay code out differently and know other checks.
CLANG_FORMAT ?= clang-format-14
CLANG_TIDY ?= clang-tidy-14

lint_find = $(sort $(shell find $(wildcard include src tests examples bench bindings doc tools packaging) -name generated -prune -o -type f -name '$(1)' -print))
LINT_SOURCES := $(call lint_find,*.c) $(call lint_find,*.cu) $(call lint_find,*.cpp) $(call lint_find,*.cl)
LINT_FORMATTED := $(filter-out src/export/%,$(LINT_SOURCES)) $(call lint_find,*.h) $(call lint_find,*.hpp)

# Headers are tidied through the sources that include them. A .cu file is tidied as C, which leaves out those that only
# nvcc can read; the CUDA back end needs the toolkit's headers.
ONLY_FOR_NVCC := $(wildcard src/cuda/*.cu bench/*.cu bindings/python/native/*.cu) $(shell grep -lE '__global__|^template' $(filter %.cu,$(LINT_SOURCES)) /dev/null)

# A program for another toolchain is tidied where its headers are installed. SYCL's need a compiler of their own.
DEVICES := tests/toolchains/devices
KOKKOS_FLAGS ?= -isystem /usr/include/trilinos
NEEDS_HEADERS := $(DEVICES)/sycl/% $(if $(NVCC_PATH),,src/cuda/% $(DEVICES)/gpu/%) \
	$(if $(wildcard /usr/include/CL/cl.h),,$(DEVICES)/opencl/%.c) \
	$(if $(wildcard $(KOKKOS_FLAGS:%=%/Kokkos_Core.hpp)),,$(DEVICES)/kokkos/% %/with_kokkos.cpp)
TIDY_TARGETS := $(addprefix tidy/,$(filter-out $(ONLY_FOR_NVCC) $(NEEDS_HEADERS),$(LINT_SOURCES)))

TIDY_LANGUAGE = -x c -std=c11
tidy/%.cpp: TIDY_LANGUAGE = -x c++ -std=c++17
tidy/%.cl: TIDY_LANGUAGE = -x cl -cl-std=CL1.2 -target spir64
tidy/%.cl: TIDY_FLAGS = -Wno-pedantic
tidy/doc/samples/with_eigen.cpp: TIDY_FLAGS = $(EIGEN_INCLUDES)
tidy/doc/samples/with_kokkos.cpp: TIDY_FLAGS = $(KOKKOS_FLAGS)
tidy/$(DEVICES)/kokkos/%: TIDY_FLAGS = $(KOKKOS_FLAGS)
tidy/$(DEVICES)/openmp/%: TIDY_FLAGS = -fopenmp
tidy/src/cuda/% tidy/$(DEVICES)/gpu/%: TIDY_FLAGS = $(CUDA_CPPFLAGS)
tidy/src/batch/%: TIDY_FLAGS = -fopenmp-simd -DGEOM_LEVEL=avx512 -mavx512f -mavx512dq
tidy/bench/%: TIDY_FLAGS = -fopenmp -DEIGEN_DONT_PARALLELIZE $(EIGEN_INCLUDES)

# The bodies are tidied as symbols and as packs. The files that only call them see a copy of the headers with each body
# blanked, which takes a sixth of the time, and the analyser follows only the small calls of a test. lint-deep spares
# nothing.
CALLERS := $(filter-out tidy/src/export/% tidy/src/batch/%,$(TIDY_TARGETS))
BLANKED := $(BUILD)/blanked
ifeq ($(filter lint-deep lint-toolchains,$(MAKECMDGOALS)),)
$(CALLERS): $(BLANKED)/made
$(CALLERS): TIDY_HEADERS = -I$(BLANKED)/include
tidy/tests/%: TIDY_DEPTH = -Xclang -analyzer-config -Xclang mode=shallow
$(CALLERS): TIDY_QUIET = -Wno-undefined-internal -Wno-undefined-inline -Wno-unused-function
endif
TIDY_HEADERS = -Iinclude

$(BLANKED)/made: always
	@rm -rf $(@D) && mkdir -p $(@D) && cp -R include $(@D)
	@find $(@D)/include/geom/body -name '*.h' -exec sed -i '/^{$$/,/^}$$/{s/^}$$/;/;t;s/.*//}' {} +
	@touch $@

# Eigen's and CGAL's templates take half a minute in each of these, so they wait for lint-deep.
WITH_EIGEN := tidy/bench/%.cpp tidy/doc/samples/with_%.cpp tidy/examples/mesh/polygons.cpp

.PHONY: lint lint-deep lint-toolchains lint-format lint-shell lint-python format $(TIDY_TARGETS)

lint: lint-api lint-format lint-shell lint-python $(filter-out $(WITH_EIGEN),$(TIDY_TARGETS)) ## check all code with clang-format, clang-tidy, shellcheck, ruff and mypy

lint-deep: $(CALLERS) ## tidy the benchmarks, and follow every call into the bodies

# Those that lint leaves out until `make setup-toolchains` has installed their headers.
lint-toolchains: $(filter tidy/$(DEVICES)/opencl/% tidy/$(DEVICES)/kokkos/%,$(TIDY_TARGETS))

lint-format:
	@$(CLANG_FORMAT) --dry-run --Werror $(LINT_FORMATTED)

lint-shell:
	@shellcheck .ci/run .ci/full .ci/stages make/*.sh $(call lint_find,*.sh)

# Debian has no ruff. Other versions know other rules.
PYTHON_LINTERS := ruff==0.17.8 mypy==2.5.0 numpy==2.4.6 types-setuptools
LINTERS := $(BUILD)/linters/venv

$(LINTERS)/installed: make/lint.mk
	python3 -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check $(PYTHON_LINTERS)
	@touch $@

lint-python: $(LINTERS)/installed
	@$(LINTERS)/bin/ruff check --quiet --no-cache setup.py $(call lint_find,*.py) $(call lint_find,*.pyi)
	@$(LINTERS)/bin/mypy --strict --no-error-summary --cache-dir=$(LINTERS)/cache tools setup.py bindings/python/libgeom

tidy/bindings/python/native/module.c: $(LINTERS)/installed
tidy/bindings/python/native/module.c: TIDY_FLAGS = -Wno-pedantic $(shell $(LINTERS)/bin/python -c \
	'import numpy, sysconfig; print("-isystem", numpy.get_include(), "-isystem", sysconfig.get_path("include"))')

$(TIDY_TARGETS): tidy/%:
	@$(SKIP_TIDY) $(CLANG_TIDY) --quiet $* -- $(TIDY_LANGUAGE) $(TIDY_HEADERS) -Isrc -Itests $(WARNINGS) \
		-fno-caret-diagnostics $(TIDY_QUIET) $(TIDY_DEPTH) $(TIDY_FLAGS)

format: ## lay all code out as the lint wants it
	@$(CLANG_FORMAT) -i $(LINT_FORMATTED)
