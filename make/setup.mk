# What the tests, the lint, the manual and the benchmark need, by its Debian and Ubuntu names.

MISSING_PACKAGES = $(filter-out $(shell dpkg-query -W -f '$${db:Status-Status}=$${Package}\n' $(PACKAGES) 2>/dev/null | \
	sed -n 's/^installed=//p'),$(PACKAGES))
APT_GET = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get -q

.PHONY: setup setup-dev setup-prove setup-toolchains
setup: ## install what check needs, with apt
setup: PACKAGES := gcc g++ gfortran pkg-config python3 check libgmp-dev libmpfr-dev libteem-dev libcgal-dev libeigen3-dev
setup-dev: ## install what lint, doc, bench, accuracy and clang's sanitizers need, with apt
setup-dev: PACKAGES := clang libclang-rt-14-dev clang-format-14 clang-tidy-14 shellcheck doxygen g++ pkg-config \
	libeigen3-dev libglm-dev libcglm-dev liblapacke-dev libnanoflann-dev libembree-dev libopenmpi-dev python3-venv python3-dev
setup-prove: ## install what prove needs, with apt (1 GB)
setup-prove: PACKAGES := frama-c-base why3 cvc4
setup-toolchains: ## install the compilers and runtimes that check-toolchains tries, but SYCL, with apt
setup-toolchains: PACKAGES := cmake ninja-build git pocl-opencl-icd ocl-icd-opencl-dev clang-19 clang-tools-19 libomp-19-dev \
	libtrilinos-kokkos-dev hipcc gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user \
	libopenmpi-dev openmpi-bin lld-14 llvm-14 clang-tools-14 g++ pkg-config libeigen3-dev libglm-dev \
	gcc-mingw-w64-x86-64-win32 g++-mingw-w64-x86-64-win32

setup setup-dev setup-prove setup-toolchains:
	@command -v apt-get >/dev/null || { echo 'There is no apt-get. Install the equivalents of: $(PACKAGES)' >&2; exit 1; }
	$(if $(MISSING_PACKAGES),$(APT_GET) update && $(APT_GET) install -y --no-install-recommends $(MISSING_PACKAGES),\
		@echo 'All the packages are installed.')

# Debian's scipy is years behind the one that the benchmark should face.
.PHONY: setup-scipy
setup-scipy: ## install the newest scipy, and this package, for bench, with pip, in the build folder (needs `make setup-dev`)
	python3 -m venv $(BUILD)/venv
	$(BUILD)/venv/bin/pip install --quiet --upgrade scipy
	MAKEFLAGS=$(call quoted, -- $(MAKEOVERRIDES) NVCC=) $(BUILD)/venv/bin/pip install --quiet .

# Debian has no SYCL compiler. Intel's is not free software, and is for the tests only.
.PHONY: setup-sycl
setup-sycl: ## install Intel's SYCL compiler and CPU runtime for check-toolchains, with micromamba, in the build folder (3.4 GB)
	micromamba create -y -q -p $(abspath $(BUILD))/sycl -c conda-forge dpcpp_linux-64=2025.3.2 intel-opencl-rt=2025.3.2

.PHONY: setup-oldest-cuda
setup-oldest-cuda: ## install CUDA 12.0 for check-toolchains, with micromamba, in the build folder
	micromamba create -y -q -p $(abspath $(BUILD))/oldest_cuda -c conda-forge cuda-version=12.0 cuda-nvcc-impl=12.0 \
		cuda-cudart-dev=12.0 cuda-cudart-static=12.0
