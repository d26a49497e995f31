# The GPU's checks where there is no GPU, under a stand-in for the CUDA runtime. It is kept outside the project, and
# doc/contributing.md says what it must do.

STAND_IN := ../shared/ptxrun/with-ptxrun
STAND_IN_GOALS := check-gpu check-gpu-data check-simulated

.PHONY: check-stand-in check-simulated
check-stand-in: ## run check-gpu and the examples under the stand-in runtime that STAND_IN names
	@command -v '$(STAND_IN)' >/dev/null || { echo 'There is no $(STAND_IN): set STAND_IN to a stand-in runtime' >&2; exit 1; }
	+@'$(STAND_IN)' $(BUILD)/stand_in/runtime $(MAKE) BUILD=$(BUILD)/stand_in NVCC=nvcc RAN_UNDER=stand-in $(STAND_IN_GOALS)

# What a stand-in shows and a GPU can't: counts of memory traffic, and a card that the code does not suit.
SIMULATED_RESULTS := $(addprefix $(RESULTS)/stand_in/,traffic wrong_card)

$(BUILD)/tests/stand_in/traffic: tests/stand_in/traffic.c $(LIBGEOM_CUDA) $(LIBGEOM)
	@mkdir -p $(@D)
	$(COMPILE_C) -Itests $(SAME_BITS) $(NOT_UNROLLED) $(LDFLAGS) $< $(LIBGEOM_CUDA) $(LIBGEOM) $(CUDA_LIBS) $(HOST_LIBS) -o $@

$(RESULTS)/stand_in/traffic: $(BUILD)/tests/stand_in/traffic $(CUDA_TESTS)/pack $(CUDA_TESTS)/search always
	$(RECORD) sh tests/stand_in/traffic.sh $< $(CUDA_TESTS)/pack $(CUDA_TESTS)/search

$(RESULTS)/stand_in/wrong_card: $(LIBGEOM_CUDA) $(LIBGEOM) always
	$(RECORD) env $(SCRIPT_SETTINGS) sh tests/stand_in/wrong_card.sh

check-simulated: $(SIMULATED_RESULTS)
	$(SUMMARY)
