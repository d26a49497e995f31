# The examples. To add one, put its name in one of the first three lists.

# examples/NAME.c, for the C compiler. Their batches can use a GPU where nvcc is found.
HOST_EXAMPLES := principal register $(if $(TEEM_LIBS),distance_field)
# examples/NAME.c, for nvcc where it is found, and otherwise for the C compiler.
KERNEL_EXAMPLES := cook distances mpm nbody plasticity raycast
# examples/NAME.cu, built only where nvcc is found, and from the headers alone.
CUDA_EXAMPLES := raw_cuda

EXAMPLES_BY_CC := $(addprefix $(BUILD)/examples/,$(HOST_EXAMPLES) $(if $(NVCC_PATH),,$(KERNEL_EXAMPLES)))
EXAMPLES_BY_NVCC := $(addprefix $(BUILD)/examples/,$(if $(NVCC_PATH),$(KERNEL_EXAMPLES)))
EXAMPLES_WITHOUT_LIBRARY := $(addprefix $(BUILD)/examples/,$(if $(NVCC_PATH),$(CUDA_EXAMPLES)))
EXAMPLES := $(EXAMPLES_BY_CC) $(EXAMPLES_BY_NVCC) $(EXAMPLES_WITHOUT_LIBRARY) \
	$(if $(TEEM_LIBS),$(BUILD)/examples/resample,skip-resample)

COMPILE_EXAMPLE = $(COMPILE_C) $(SAME_BITS) $(if $(NVCC_PATH),-DGEOM_WITH_CUDA) $(if $(HAS_CGAL),-DWITH_CGAL)
EXAMPLE_LIBRARIES := $(if $(NVCC_PATH),$(LIBGEOM_CUDA)) $(LIBGEOM)
LINK_EXAMPLE = $(CC) $(CFLAGS) $(LDFLAGS) $(filter %.o,$^) $(EXAMPLE_LIBRARIES) $(CUDA_LIBS) $(READER_LIBS) $(HOST_LIBS)

$(BUILD)/examples/%.c.o: examples/%.c $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_EXAMPLE) -c $< -o $@

$(BUILD)/examples/%.nvcc.o: examples/%.c $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_CUDA) -x cu -c $< -o $@

$(BUILD)/examples/%.nvcc.o: examples/%.cu $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_CUDA) -c $< -o $@

$(EXAMPLES_BY_CC): %: %.c.o $(EXAMPLE_LIBRARIES)
	$(LINK_EXAMPLE) -o $@

$(EXAMPLES_BY_NVCC): %: %.nvcc.o $(EXAMPLE_LIBRARIES)
	$(LINK_EXAMPLE) -o $@

$(EXAMPLES_WITHOUT_LIBRARY): %: %.nvcc.o
	$(CC) $(CFLAGS) $(LDFLAGS) $< $(CUDA_LIBS) $(HOST_LIBS) -o $@

objects_in = $(patsubst %,$(BUILD)/%.o,$(wildcard $(1:%=examples/%/*.c)))
$(BUILD)/examples/principal: $(call objects_in,table)
$(BUILD)/examples/cook $(BUILD)/examples/mpm: $(call objects_in,common)
MESH_EXAMPLES := $(addprefix $(BUILD)/examples/,raycast register distance_field)
$(MESH_EXAMPLES): $(call objects_in,common mesh table) $(if $(HAS_CGAL),$(addprefix $(BUILD)/examples/mesh/,model.cpp.o polygons.cpp.o))
$(MESH_EXAMPLES): READER_LIBS = $(if $(HAS_CGAL),-lstdc++) $(if $(filter %/distance_field,$@),$(TEEM_LIBS))
$(BUILD)/examples/distance_field: $(call objects_in,nrrd)

$(BUILD)/examples/mesh/%.cpp.o: examples/mesh/%.cpp $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(CXX) -std=c++17 -Iinclude $(WARNINGS) $(DEPENDENCIES) $(CPPFLAGS) -O1 -c $< -o $@

$(filter $(RESULTS)/examples/%,$(SCRIPT_RESULTS)): export WHY_NO_MODELS = $(if $(HAS_CGAL),,there is no CGAL; make setup installs it)
ifeq ($(HAS_CGAL),)
tidy/examples/mesh/polygons.cpp: CLANG_TIDY = true
endif

# The program has its folder's name, so the objects can't be in such a folder.
$(BUILD)/examples/resample_%.o: examples/resample/%.c $(CUDA_FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_EXAMPLE) -c $< -o $@

RESAMPLE_OBJECTS := $(patsubst examples/resample/%.c,$(BUILD)/examples/resample_%.o,$(wildcard examples/resample/*.c))
PRINT_NRRD := $(BUILD)/tests/examples/support/print_nrrd
RESAMPLE_RESULTS := $(filter $(RESULTS)/examples/resample% $(RESULTS)/examples/distance_field,$(SCRIPT_RESULTS))

ifneq ($(TEEM_LIBS),)
$(BUILD)/examples/resample: %: %.c.o $(RESAMPLE_OBJECTS) $(call objects_in,common nrrd) $(EXAMPLE_LIBRARIES)
	$(LINK_EXAMPLE) $(TEEM_LIBS) -o $@

$(PRINT_NRRD): tests/examples/support/print_nrrd.c $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) $(LDFLAGS) $< $(TEEM_LIBS) -o $@

$(RESAMPLE_RESULTS): $(PRINT_NRRD)
else
$(BUILD)/examples/resample: always
	$(error Cannot build $@: $(NO_TEEM))

$(RESAMPLE_RESULTS): export WHY_NO_RESAMPLE = $(NO_TEEM)

tidy/examples/resample% tidy/examples/nrrd/% tidy/examples/distance_field.c tidy/tests/examples/support/% tidy/tests/data/volume%: CLANG_TIDY = true
endif

GPU_EXAMPLE_RESULTS := $(addprefix $(RESULTS)/examples/,$(KERNEL_EXAMPLES) $(CUDA_EXAMPLES) distance_field principal_gpu resample_gpu)

.PHONY: check-gpu-examples
check-gpu-examples: export NEED_GPU = 1
check-gpu check-gpu-examples: $(GPU_EXAMPLE_RESULTS)
check-gpu-examples: ## run only the examples on the GPU
	$(SUMMARY)

.PHONY: skip-resample
skip-resample:
	@echo 'Skipping the resample and distance_field examples: $(NO_TEEM)'
