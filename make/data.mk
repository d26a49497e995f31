# Checks on real scans, which are kept outside the project. doc/accuracy.md describes them.

DATA := ../shared/data

DATA_PROGRAMS := $(addprefix $(BUILD)/tests/data/,brain brain_mean hammer hammer_mesh hammer_search)

$(BUILD)/tests/data/%.c.o: tests/data/%.c $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(SAME_BITS) -c $< -o $@

$(DATA_PROGRAMS): %: %.c.o $(BUILD)/tests/data/reference.c.o $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(HOST_LIBS) -o $@

# The shell tests for the files, as make would split a path at its spaces.
has_data = $(shell test -e "$(DATA)/$(1)" && echo yes)

ifneq ($(call has_data,dti_brain.txt),)
$(RESULTS)/data/brain: $(BUILD)/tests/data/brain $(BUILD)/examples/principal always
	$(RECORD) sh -c '$(BUILD)/examples/principal "$$1.txt" >$<.printed && $< "$$1.txt" "$$1.ref" $<.printed' \
		sh "$(DATA)/dti_brain"

$(RESULTS)/data/brain_mean: $(BUILD)/tests/data/brain_mean always
	$(RECORD) $< "$(DATA)/dti_brain.txt"
else
$(RESULTS)/data/brain $(RESULTS)/data/brain_mean: always
	$(RECORD) echo "SKIP $(@F): there is no $(DATA)/dti_brain.txt; set DATA to its folder"
endif

ifneq ($(call has_data,hammer.xyz),)
$(RESULTS)/data/hammer: $(BUILD)/tests/data/hammer always
	$(RECORD) $< "$(DATA)/hammer.xyz" "$(DATA)/hammer.ref"

$(RESULTS)/data/hammer_register: $(BUILD)/examples/register always
	$(RECORD) env BUILD='$(BUILD)' sh tests/examples/register.sh "$(DATA)/hammer.xyz"

$(RESULTS)/data/hammer_search: $(BUILD)/tests/data/hammer_search always
	$(RECORD) $< "$(DATA)/hammer.xyz" "$(DATA)/hammer.faces" "$(DATA)/hammer.normals.ref"

$(RESULTS)/data/hammer_mesh: $(BUILD)/tests/data/hammer_mesh always
	$(RECORD) $< "$(DATA)/hammer.xyz" "$(DATA)/hammer.faces" "$(DATA)/hammer.ref" "$(DATA)/hammer.normals.ref"
else
$(addprefix $(RESULTS)/data/,hammer hammer_mesh hammer_search hammer_register): always
	$(RECORD) echo "SKIP $(@F): there is no $(DATA)/hammer.xyz; set DATA to its folder"
endif

CT_RESULTS := $(RESULTS)/data/ct_samples $(RESULTS)/data/ct_resampled
WHY_NO_CT := $(if $(TEEM_LIBS),$(if $(call has_data,ct_tilt.nrrd),,there is no $(DATA)/ct_tilt.nrrd; set DATA to its folder),$(NO_TEEM))

ifeq ($(WHY_NO_CT),)
$(CT_RESULTS:$(RESULTS)/%=$(BUILD)/tests/%): %: %.c.o $(addprefix $(BUILD)/tests/data/,volume.c.o reference.c.o) $(LIBGEOM)
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(TEEM_LIBS) $(HOST_LIBS) -o $@

$(RESULTS)/data/ct_samples: $(BUILD)/tests/data/ct_samples always
	$(RECORD) $< "$(DATA)/ct_tilt.nrrd" "$(DATA)/ct_tilt.ref" "$(DATA)/ct_tilt.samples.ref"

$(RESULTS)/data/ct_resampled: $(BUILD)/tests/data/ct_resampled $(BUILD)/examples/resample always
	$(RECORD) sh -c 'for filter in linear spline; do \
		$(BUILD)/examples/resample --filter $$filter "$$1.nrrd" $<.nrrd && $< "$$1.nrrd" "$$1.ref" $<.nrrd $$filter || exit; \
		done' sh "$(DATA)/ct_tilt"
else
$(CT_RESULTS): always
	$(RECORD) echo "SKIP $(@F): $(WHY_NO_CT)"
endif

# The two programs must give the CPU's bytes on the GPU.
GPU_DATA_RESULTS := $(RESULTS)/data/brain_on_gpu $(RESULTS)/data/ct_on_gpu

$(RESULTS)/data/brain_on_gpu: $(BUILD)/examples/principal always
	$(RECORD) $(if $(call has_data,dti_brain.txt),env BUILD='$(BUILD)' sh tests/examples/principal_gpu.sh "$(DATA)/dti_brain.txt",\
		echo "SKIP $(@F): there is no $(DATA)/dti_brain.txt; set DATA to its folder")

$(RESULTS)/data/ct_on_gpu: $(if $(WHY_NO_CT),,$(BUILD)/examples/resample) always
	$(RECORD) $(if $(WHY_NO_CT),echo "SKIP $(@F): $(WHY_NO_CT)",\
		env BUILD='$(BUILD)' sh tests/examples/resample_gpu.sh "$$(realpath "$(DATA)/ct_tilt.nrrd")")

.PHONY: check-data check-gpu-data
check-gpu-data: export NEED_GPU = 1
check-gpu-data: $(GPU_DATA_RESULTS) ## compare the GPU with the CPU on the real scans in the folder DATA
	$(SUMMARY)

check-data: $(addprefix $(RESULTS)/data/,brain_mean hammer_mesh hammer_search hammer_register)
check-data: $(RESULTS)/data/brain $(RESULTS)/data/hammer $(CT_RESULTS) ## check results on the real scans in the folder DATA
	$(SUMMARY)
