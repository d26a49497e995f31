# nvcc and its flags.

comma := ,
NVCC_PATH := $(if $(NVCC),$(shell command -v $(firstword $(NVCC)) 2>/dev/null))

# nvcc gets the host compiler that was chosen, without its launcher or flags, unless it has been given another.
chosen_compiler = $(if $(filter-out default undefined,$(origin $(1))),\
	$(firstword $(filter-out %ccache %distcc %icecc env %/env,$($(1)))))
CUDAHOSTCXX ?= $(strip $(or $(call chosen_compiler,CXX),$(call chosen_compiler,CC)))
HAS_CCBIN := $(NVCC_CCBIN)$(filter -ccbin% --compiler-bindir%,$(NVCC) $(NVCCFLAGS) $(NVCC_PREPEND_FLAGS) $(NVCC_APPEND_FLAGS))
CCBIN := $(if $(HAS_CCBIN),,$(if $(CUDAHOSTCXX),-ccbin '$(CUDAHOSTCXX)'))

ifneq ($(NVCC_PATH),)
# nvcc knows where its own headers and libraries are.
nvcc_setting = $(subst ",,$(shell $(NVCC) $(CCBIN) --dryrun -c probe.cu 2>&1 | sed -n 's/^.. $(1)=//p'))
CUDA_INCLUDES := $(patsubst -I%,-isystem %,$(call nvcc_setting,INCLUDES))
CUDA_LIBS := $(call nvcc_setting,LIBRARIES) -lcudart_static -lstdc++ -ldl -lrt

CUDA_TARGETS := $(shell sh make/cuda_targets.sh '$(CUDA_ARCH)' $(NVCC) || echo refused)
ifneq ($(filter refused,$(CUDA_TARGETS)),)
$(error CUDA_ARCH is '$(CUDA_ARCH)'. Give a list such as 'sm_80 sm_90 compute_75')
endif
endif

# sm_90 is machine code and PTX, as in nvcc's -arch, and compute_90 is PTX alone.
virtual = $(patsubst sm_%,compute_%,$(1))
gencode = $(foreach code,$(sort $(1) $(call virtual,$(1))),-gencode=arch=$(call virtual,$(code))$(comma)code=$(code))
ARCH_FLAGS := $(if $(filter all all-major,$(CUDA_TARGETS)),-arch=$(CUDA_TARGETS),$(call gencode,$(CUDA_TARGETS)))

COMPILE_CUDA = $(NVCC) $(CCBIN) -std=c++17 $(ARCH_FLAGS) -Iinclude -Werror cross-execution-space-call \
	$(if $(WERROR),-Werror all-warnings -Xcompiler -Werror) -Xcompiler -Wall,-Wextra,-Wconversion,-Wshadow \
	$(DEPENDENCIES) $(CPPFLAGS) $(NVCCFLAGS)
SAME_BITS_CUDA := --fmad=false -Xcompiler -ffp-contract=off

# For the back end's C files.
CUDA_CPPFLAGS := $(CUDA_INCLUDES) '-DGEOM_CUDA_ARCH="$(CUDA_TARGETS)"'
