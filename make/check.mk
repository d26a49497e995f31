# The tests. Each leaves its verdicts in a result file, so they can run in parallel; summary.sh adds them up.

RESULTS := $(BUILD)/results
RECORD = @tests/harness/record.sh $@
SUMMARY = @tests/harness/summary.sh $(filter $(RESULTS)/%,$^)

.PHONY: always check check-linked check-inline check-logs check-device-code check-gpu check-gpu-logs check-toolchains bless-logs
always:

# Every other folder of tests/ is a subject's. Its .c files are Check suites, and its .cu files kernel tests.
NOT_SUBJECTS := bindings data examples fast_math generated gpu harness interface mock_cuda no_gpu proof python stand_in support \
	toolchains
SUBJECT_FOLDERS := $(filter-out $(NOT_SUBJECTS:%=tests/%/),$(wildcard tests/*/))
SUBJECT_FILES := $(wildcard $(foreach kind,c cu,$(SUBJECT_FOLDERS:%=%*.$(kind))))
subject_file = $(filter %/$(1),$(SUBJECT_FILES))
log_of = $(patsubst %.cu,%.output,$(call subject_file,$(1).cu))

# So that a rule can look its source up.
.SECONDEXPANSION:

# Unit tests: `check` runs each suite against the inline functions, and `check-linked` against the symbols of libgeom.a.

UNIT_SUITES := $(basename $(notdir $(filter %.c,$(SUBJECT_FILES))))
UNIT_SUPPORT := $(patsubst %,$(BUILD)/%.o,$(wildcard tests/support/*.c $(SUBJECT_FOLDERS:%=%support/*.c)))
INLINE_RESULTS := $(UNIT_SUITES:%=$(RESULTS)/inline/%)
LINKED_RESULTS := $(UNIT_SUITES:%=$(RESULTS)/linked/%)
UNIT_RESULTS := $(INLINE_RESULTS) $(LINKED_RESULTS)
UNIT_LIBS = $(shell pkg-config --libs check mpfr gmp) $(HOST_LIBS)

# With these flags no public function is inlined or emitted, so every call goes to the library.
CALL_THE_LIBRARY := -fno-inline '-DGEOM_INLINE=extern inline __attribute__((gnu_inline))'
ifeq ($(INSTRUMENTED),)
CALL_THE_LIBRARY += -UGEOM_FORCE_INLINE '-DGEOM_FORCE_INLINE=extern inline __attribute__((gnu_inline, always_inline))' \
	-DGEOM_DETAIL_RARE=GEOM_INLINE -DPUBLIC_FUNCTIONS_ONLY
else
# When optimising, clang would instrument each body before dropping it. The bodies' calls of static helpers draw a warning.
CALL_THE_LIBRARY += $(INSTRUMENTED) -O0 -w
endif

$(UNIT_SUPPORT): $(BUILD)/%.o: % $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests -c $< -o $@

$(UNIT_SUITES:%=$(BUILD)/tests/inline/%.o): $(BUILD)/tests/inline/%.o: $$(call subject_file,$$*.c) $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(INSTRUMENTED) $(SUITE_FLAGS) -c $< -o $@

# These suites compare bits with the inline functions, which is a promise only with contraction off. Those on fields
# reach every form and type, which would take a minute to compile if each were unrolled and inlined.
# gcc 12's vectoriser would lose the sign of a zero in a rolled sum.
NOT_UNROLLED := '-DGEOM_FORCE_INLINE=static inline' -DGEOM_DETAIL_UNROLL= -fno-tree-vectorize
$(BUILD)/tests/inline/batch.o: SUITE_FLAGS = $(SAME_BITS)
$(patsubst %,$(BUILD)/tests/inline/%.o,search decoupled batch_geometry batch_planes): SUITE_FLAGS = $(SAME_BITS) $(NOT_UNROLLED)
$(patsubst %,$(BUILD)/tests/inline/%.o,field_batch field_batch_scatter texture): SUITE_FLAGS = $(SAME_BITS) $(NOT_UNROLLED)

# One suite on fields is enough to try the unrolled bodies.
$(BUILD)/tests/inline/field_scatter.o $(BUILD)/tests/inline/spline.o: SUITE_FLAGS = $(NOT_UNROLLED)

$(UNIT_SUITES:%=$(BUILD)/tests/linked/%.o): $(BUILD)/tests/linked/%.o: $$(call subject_file,$$*.c) $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(CALL_THE_LIBRARY) -c $< -o $@

# These suites count and refuse the library's requests for memory and threads.
$(BUILD)/tests/%/queue_resources $(BUILD)/tests/%/field_batch_memory: SUITE_LDFLAGS = \
	$(addprefix -Xlinker --wrap=,malloc calloc aligned_alloc posix_memalign free pthread_create)
$(BUILD)/tests/%/search_sets: SUITE_LDFLAGS = -Xlinker --wrap=posix_memalign
$(BUILD)/tests/%/queue_backlog: SUITE_LDFLAGS = $(addprefix -Xlinker --wrap=,posix_memalign free)
$(BUILD)/tests/%/queue_quota: SUITE_LDFLAGS = $(addprefix -Xlinker --wrap=,fopen sched_getaffinity)

UNIT_PROGRAMS := $(UNIT_RESULTS:$(RESULTS)/%=$(BUILD)/tests/%)
$(UNIT_PROGRAMS): %: %.o $(UNIT_SUPPORT) $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(SUITE_LDFLAGS) $(UNIT_LIBS) -o $@

$(UNIT_RESULTS): $(RESULTS)/%: $(BUILD)/tests/% always
	$(RECORD) $<

# Kernel tests: one source and one log for the host compiler on a CPU queue, and for nvcc on the GPU.

KERNEL_TESTS := $(basename $(notdir $(filter %.cu,$(SUBJECT_FILES))))
CPU_RESULTS := $(KERNEL_TESTS:%=$(RESULTS)/cpu/%)
GPU_RESULTS := $(KERNEL_TESTS:%=$(RESULTS)/cuda/%)

# Inlining, unrolling and optimising every body takes minutes, so on the CPU, and for the largest tests on the GPU, it
# waits for UNROLLED=1. check-gpu implies that. The logs are the same either way.
UNROLLED ?= $(filter check-gpu check-gpu-sanitized,$(MAKECMDGOALS))
CPU_TESTS := $(BUILD)/tests/cpu$(if $(UNROLLED),_unrolled)
CUDA_TESTS := $(BUILD)/tests/cuda$(if $(UNROLLED),_unrolled)
LARGEST_KERNEL_TESTS := batch element field general generic kinematics matrix search spectral spline svd symmap tangent texture \
	transfer triangle

ifeq ($(UNROLLED),)
$(CPU_TESTS)/%: private SUITE_FLAGS = -O0 $(NOT_UNROLLED)
$(LARGEST_KERNEL_TESTS:%=$(CUDA_TESTS)/%.o): SUITE_FLAGS = -include tests/support/apart.h -include tests/support/linked_host.h
# With no card, only a stand-in can run them, and it reads the PTX.
UNUSED_CODE = $(if $(shell nvidia-smi -L 2>/dev/null | grep '^GPU'),,$(addprefix %code=,$(filter sm_%,$(CUDA_TARGETS))))
endif

$(KERNEL_TESTS:%=$(CPU_TESTS)/%): $(CPU_TESTS)/%: $$(call subject_file,$$*.cu) $(LIBGEOM)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(SAME_BITS) $(SUITE_FLAGS) $(LDFLAGS) -x c $< -x none $(LIBGEOM) $(HOST_LIBS) -o $@

$(BUILD)/tests/cpu_unrolled/texture: private SUITE_FLAGS = $(NOT_UNROLLED)

# nvcc's -O is for the host's copy of each kernel, which these programs never run.
$(KERNEL_TESTS:%=$(CUDA_TESTS)/%.o): $(CUDA_TESTS)/%.o: $$(call subject_file,$$*.cu) $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(filter-out -O% $(UNUSED_CODE),$(COMPILE_CUDA)) -Itests $(SUITE_FLAGS) -include tests/support/quick_host.h $(SAME_BITS_CUDA) \
		-c $< -o $@

$(KERNEL_TESTS:%=$(CUDA_TESTS)/%): %: %.o $(LIBGEOM_CUDA) $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CUDA_LIBS) $(HOST_LIBS) -o $@

$(CPU_RESULTS): $(RESULTS)/cpu/%: $(CPU_TESTS)/% always
	$(RECORD) tests/harness/diff.sh cpu $< $(call log_of,$*)

ifneq ($(NVCC_PATH),)
$(GPU_RESULTS): $(RESULTS)/cuda/%: $(CUDA_TESTS)/% always
	$(RECORD) tests/harness/diff.sh cuda $< $(call log_of,$*)
else
$(GPU_RESULTS): $(RESULTS)/cuda/%: always
	$(RECORD) echo "$(if $(NEED_GPU),FAIL,SKIP) $(call log_of,$*) on cuda: not compiled: there is no nvcc"
endif

# Scripts test what a C test can't: builds that must fail, symbols, and the examples from outside.

SCRIPT_RESULTS := $(patsubst tests/%.sh,$(RESULTS)/%,$(wildcard tests/toolchains/*.sh tests/examples/*.sh tests/bindings/*.sh))
SCRIPT_SETTINGS = BUILD='$(BUILD)' CC='$(CC)' CXX='$(CXX)' CFLAGS='$(CFLAGS)' LDFLAGS='$(LDFLAGS)' \
	NVCC='$(if $(NVCC_PATH),$(NVCC))' CUDA_ARCH='$(CUDA_TARGETS)' ARCH_FLAGS='$(ARCH_FLAGS)' CUDAHOSTCXX='$(CUDAHOSTCXX)'

$(SCRIPT_RESULTS): $(RESULTS)/%: tests/%.sh all always
	$(RECORD) env $(SCRIPT_SETTINGS) sh $<

SLOW_RESULTS := $(patsubst tests/%.sh,$(RESULTS)/%,$(wildcard tests/toolchains/slow/*.sh))

$(SLOW_RESULTS): $(RESULTS)/%: tests/%.sh $(LIBRARIES) always
	$(RECORD) env $(SCRIPT_SETTINGS) sh $<

# It compiles a kernel for every function, which takes minutes.
DEVICE_CODE := $(RESULTS)/toolchains/device_code

check-device-code: $(DEVICE_CODE) ## check each function's use of stack and of doubles on the GPU
	$(SUMMARY)

check-toolchains: $(SLOW_RESULTS) ## try packages, other compilers, devices and languages (needs `make setup-toolchains`)
	$(SUMMARY)

check: $(INLINE_RESULTS) $(CPU_RESULTS) $(GPU_RESULTS) $(filter-out $(DEVICE_CODE),$(SCRIPT_RESULTS))
check: ## run the tests (needs `make setup`)
	$(SUMMARY)

check-linked: $(LINKED_RESULTS) ## run the unit tests on the symbols of libgeom.a
	$(SUMMARY)

check-inline: $(INLINE_RESULTS) ## run only the unit tests, on the inline functions
	$(SUMMARY)

check-logs: $(CPU_RESULTS) ## compare only the golden logs on the CPU
	$(SUMMARY)

check-gpu check-gpu-logs: export NEED_GPU = 1
check-gpu: $(GPU_RESULTS) ## run the kernel tests and the examples on the GPU, and fail if there is none
	$(SUMMARY)

check-gpu-logs: $(GPU_RESULTS) ## compare only the golden logs on the GPU
	$(SUMMARY)

bless-logs: $(KERNEL_TESTS:%=$(CPU_TESTS)/%) ## rewrite only the kernel tests' logs, from the CPU
	@for log in $(foreach test,$(KERNEL_TESTS),$(call log_of,$(test))); do \
		GEOM_DEVICE=cpu $(CPU_TESTS)/$$(basename $$log .output) >$(BUILD)/blessed && cp $(BUILD)/blessed $$log || exit 1; \
	done
