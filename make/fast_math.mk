# The unit suites against the inline functions as a user's fast-math flags compile them. The suites themselves are the
# `linked` ones, built and linked without those flags: their references stay exact, and their NaNs and subnormals stay.

FAST_MATH_CC ?= $(CC)
FAST_MATH_FLAGS ?= -O2 -ffast-math
# Those left out are of the compiled library, of traps, or of bits, which are promised only with contraction off.
FAST_MATH_SUITES ?= $(filter-out queue% kernel% batch% field_batch% search% texture decoupled traps%,$(UNIT_SUITES))

FAST_MATH := fast_math/$(shell echo '$(FAST_MATH_CC) $(FAST_MATH_FLAGS)' | tr -cs 'A-Za-z0-9\n' _)
FAST_MATH_PROGRAMS := $(FAST_MATH_SUITES:%=$(BUILD)/$(FAST_MATH)/%)
FAST_MATH_RESULTS := $(FAST_MATH_SUITES:%=$(RESULTS)/$(FAST_MATH)/%)

$(BUILD)/fast_math/callers.c: tests/fast_math/callers.sh $(wildcard include/geom/*.h include/geom/body/*/*.h)
	@mkdir -p $(@D)
	CC='$(CC)' sh $< >$@

$(BUILD)/fast_math/wraps: $(BUILD)/fast_math/callers.c
	sed -n 's/.*__wrap_\([a-z0-9_]*\).*/--wrap=\1/p' $< >$@
	test -s $@

$(BUILD)/$(FAST_MATH)/callers.o: $(BUILD)/fast_math/callers.c $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(FAST_MATH_CC) -std=gnu11 -Iinclude $(WARNINGS) $(DEPENDENCIES) $(FAST_MATH_FLAGS) -fPIE -c $< -o $@

$(FAST_MATH_PROGRAMS): $(BUILD)/$(FAST_MATH)/%: $(BUILD)/tests/linked/%.o $(BUILD)/$(FAST_MATH)/callers.o \
		$(UNIT_SUPPORT) $(LIBGEOM) $(BUILD)/fast_math/wraps
	$(CC) $(CFLAGS) $(LDFLAGS) $(filter-out %/wraps,$^) -Wl,@$(BUILD)/fast_math/wraps $(UNIT_LIBS) -o $@

$(FAST_MATH_RESULTS): $(RESULTS)/%: $(BUILD)/% always
	$(RECORD) env UNDER_FAST_MATH=1 $<

.PHONY: check-fast-math
check-fast-math: $(FAST_MATH_RESULTS) ## run the unit tests on functions built by FAST_MATH_CC with FAST_MATH_FLAGS
	$(SUMMARY)
