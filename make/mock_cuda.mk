# Tests of the CUDA back end that need no GPU. Those in tests/mock_cuda/ link its C files to a mock runtime, and run no
# device code. The one in tests/no_gpu/ links the real runtime, and finds no device.

MOCK_SUITES := $(basename $(wildcard tests/mock_cuda/*.c))
MOCK_RESULTS := $(MOCK_SUITES:tests/%=$(RESULTS)/%)
NO_GPU_RESULT := $(RESULTS)/no_gpu/real_runtime

ifneq ($(CUDA_INCLUDES),)
$(BUILD)/tests/mock_cuda/%.c.o: tests/mock_cuda/%.c $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(CUDA_INCLUDES) $(SUITE_FLAGS) -c $< -o $@

$(BUILD)/tests/mock_cuda/textures.c.o: SUITE_FLAGS = $(SAME_BITS) $(NOT_UNROLLED)
$(BUILD)/tests/mock_cuda/failures: SUITE_LDFLAGS = -Xlinker --wrap=geom_free

$(MOCK_SUITES:%=$(BUILD)/%): %: %.c.o $(BUILD)/tests/mock_cuda/support/mock.c.o $(UNIT_SUPPORT) \
		$(filter %.c.o,$(CUDA_OBJECTS)) $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -Wl,--wrap=dlopen,--wrap=dlsym $(SUITE_LDFLAGS) $(UNIT_LIBS) -o $@

$(MOCK_RESULTS): $(RESULTS)/%: $(BUILD)/tests/% always
	$(RECORD) tests/mock_cuda/support/run.sh $<

tidy/tests/mock_cuda/%: TIDY_FLAGS = $(CUDA_INCLUDES)
else
$(MOCK_RESULTS): $(RESULTS)/%: always
	$(RECORD) echo "SKIP (mock CUDA runtime, no device code) tests/$*.c: not compiled: there are no CUDA headers"

tidy/tests/mock_cuda/%: CLANG_TIDY = true
endif

ifneq ($(NVCC_PATH),)
$(BUILD)/tests/no_gpu/real_runtime: tests/no_gpu/real_runtime.c $(UNIT_SUPPORT) $(LIBGEOM_CUDA) $(LIBGEOM)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(LDFLAGS) $(filter-out %.h,$^) $(CUDA_LIBS) $(UNIT_LIBS) -o $@

$(NO_GPU_RESULT): $(BUILD)/tests/no_gpu/real_runtime always
	$(RECORD) $<
else
$(NO_GPU_RESULT): always
	$(RECORD) echo "SKIP tests/no_gpu/real_runtime.c: not compiled: there is no nvcc"
endif

.PHONY: check-mock-cuda
check: $(MOCK_RESULTS) $(NO_GPU_RESULT)

check-mock-cuda: $(MOCK_RESULTS) ## test the CUDA back end's host code against a mock runtime
	$(SUMMARY)
