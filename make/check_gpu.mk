# The tests that only a GPU can run. nvcc compiles the .cu files, and the host compiler the .c files.

GPU_ONLY_SOURCES := $(wildcard tests/gpu/*.cu tests/gpu/*.c)
GPU_SHARED_PROGRAMS := $(addprefix $(BUILD)/tests/gpu/,launches_shared beside_cuda_shared)
GPU_ONLY_PROGRAMS := $(addprefix $(BUILD)/,$(basename $(GPU_ONLY_SOURCES))) $(GPU_SHARED_PROGRAMS)
GPU_ONLY_RESULTS := $(GPU_ONLY_PROGRAMS:$(BUILD)/tests/%=$(RESULTS)/%)

$(BUILD)/tests/gpu/%.o: tests/gpu/%.cu $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_CUDA) -Itests $(SUITE_FLAGS) $(SAME_BITS_CUDA) -c $< -o $@

$(BUILD)/tests/gpu/%.o: tests/gpu/%.c $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(SAME_BITS) -O1 $(NOT_UNROLLED) -c $< -o $@

# Its host code is only the reference.
$(BUILD)/tests/gpu/textures.o: SUITE_FLAGS = -include tests/support/quick_host.h

$(filter-out %_shared,$(GPU_ONLY_PROGRAMS)): %: %.o $(LIBGEOM_CUDA) $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(CUDA_LIBS) $(HOST_LIBS) -o $@

# Linked as a user would: nvcc adds a static CUDA runtime, apart from the one inside libgeom_cuda.so.
$(GPU_SHARED_PROGRAMS): %_shared: %.o $(BUILD)/libgeom_cuda.so
	$(NVCC) $(CCBIN) $(ARCH_FLAGS) $< -L$(BUILD) -lgeom_cuda -lgeom -o $@

ifneq ($(NVCC_PATH),)
BEYOND_STAND_IN := $(if $(RAN_UNDER),$(RESULTS)/gpu/graphs)

$(filter-out $(BEYOND_STAND_IN),$(GPU_ONLY_RESULTS)): $(RESULTS)/%: $(BUILD)/tests/% always
	$(RECORD) env LD_LIBRARY_PATH="$(BUILD)$${LD_LIBRARY_PATH:+:$$LD_LIBRARY_PATH}" $<

$(BEYOND_STAND_IN): always
	$(RECORD) echo "SKIP tests/gpu/graphs.cu: not compiled: a $(RAN_UNDER) has no graphs"

tidy/tests/gpu/textures.cu: TIDY_FLAGS = $(CUDA_INCLUDES)
else
$(GPU_ONLY_RESULTS): $(RESULTS)/%: always
	$(RECORD) echo "$(if $(NEED_GPU),FAIL,SKIP) tests/$*: not compiled: there is no nvcc"

tidy/tests/gpu/textures.cu: CLANG_TIDY = true
endif

check check-gpu: $(GPU_ONLY_RESULTS)

# A few seconds under a stand-in, where the rest take minutes.
.PHONY: check-gpu-quick
check-gpu-quick: export NEED_GPU = 1
check-gpu-quick: $(filter $(addprefix $(RESULTS)/gpu/,beside_cuda% fault host_kernel),$(GPU_ONLY_RESULTS))
	$(SUMMARY)

# These scripts build programs of their own, and run them on the GPU too.
GPU_SCRIPTS := toolchains/annotations toolchains/assertions bindings/cpp_cuda
check-gpu: $(GPU_SCRIPTS:%=$(RESULTS)/%)
check-gpu-quick: $(RESULTS)/bindings/cpp_cuda

# CUB's merge reads one key past a whole tile, from a spare slot that it never writes, and drops it.
$(RESULTS)/gpu/search $(RESULTS)/examples/raycast: export PTXRUN_ALLOW = unwritten

# One test faults on purpose, and one has too many threads for these tools.
SANITIZED_PROGRAMS = $(KERNEL_TESTS:%=$(CUDA_TESTS)/%) $(filter-out %/fault %/huge_ranges %_shared,$(GPU_ONLY_PROGRAMS))
SANITIZER_TOOLS := memcheck racecheck initcheck synccheck
SANITIZED_RESULTS := $(foreach tool,$(SANITIZER_TOOLS),$(SANITIZED_PROGRAMS:$(BUILD)/%=$(RESULTS)/sanitized/%.$(tool)))

$(SANITIZED_RESULTS): $(RESULTS)/sanitized/%: $(BUILD)/$$(basename $$*) always
	$(RECORD) tests/harness/sanitize.sh $(subst .,,$(suffix $*)) $<

.PHONY: check-gpu-sanitized
check-gpu-sanitized: $(SANITIZED_RESULTS) ## run the kernel tests and tests/gpu under each tool of compute-sanitizer
	$(SUMMARY)
