# The manual and the reference, in $(BUILD)/html.

DOC_WORK := $(BUILD)/doc
NEWS := $(sort $(wildcard news/*.md))

.PHONY: doc
doc: ## build the manual and the reference into build/html (needs `make setup-dev`)
	@rm -rf $(DOC_WORK)/geom
	@$(RUN_TOOL) tools/reference.py $(DOC_WORK)/geom
	@{ echo '# News'; for item in $(NEWS); do echo; sed 's/^#/##/' $$item; done; } >$(DOC_WORK)/news.md
	@rm -rf $(BUILD)/html
	@BUILD='$(BUILD)' doxygen doc/Doxyfile
	@echo 'The manual is $(BUILD)/html/index.html'

# The figures are committed, so that they show on a git host. Tests keep them true to their sources.
FIGURES := cook.svg fields.svg mpm.svg speed.svg

$(DOC_WORK)/draw_fields: doc/draw_fields.c $(LIBGEOM)
	@mkdir -p $(@D)
	$(COMPILE_C) $(SAME_BITS) $(LDFLAGS) $< $(LIBGEOM) $(HOST_LIBS) -o $@

$(DOC_WORK)/fields.svg: $(DOC_WORK)/draw_fields
	$< >$@

$(DOC_WORK)/cook.svg $(DOC_WORK)/mpm.svg: $(DOC_WORK)/%.svg: $(BUILD)/examples/%
	@mkdir -p $(@D)
	GEOM_DEVICE=cpu $< 32 $@ 2>$@.log

$(DOC_WORK)/speed.svg: doc/draw_speed.awk doc/performance.md
	@mkdir -p $(@D)
	awk -f $^ >$@

$(RESULTS)/doc/%.svg: $(DOC_WORK)/%.svg always
	$(RECORD) sh -c 'cmp $< doc/$*.svg && echo PASS doc/$*.svg is current || echo FAIL doc/$*.svg is stale: make figures'

check: $(FIGURES:%=$(RESULTS)/doc/%)

.PHONY: figures
figures: $(FIGURES:%=$(DOC_WORK)/%) ## redraw the figures, from the library's output and the table of speeds
	cp $^ doc
