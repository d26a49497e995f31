# Everything compiled depends on one of these files, which change when the compilers or their flags do.

FLAGS_FILE := $(BUILD)/flags
CUDA_FLAGS_FILE := $(BUILD)/cuda_flags

$(FLAGS_FILE).now := $(strip $(CC) $(CXX) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS) $(WERROR))
$(CUDA_FLAGS_FILE).now := $(strip $($(FLAGS_FILE).now) $(NVCC_PATH) $(NVCC) $(CCBIN) $(NVCCFLAGS) $(CUDA_TARGETS))

define remake_if_changed
ifneq ($$($(1).now),$$(shell cat $(1) 2>/dev/null))
.PHONY: $(1)
endif
endef
$(foreach file,$(FLAGS_FILE) $(CUDA_FLAGS_FILE),$(eval $(call remake_if_changed,$(file))))

$(FLAGS_FILE) $(CUDA_FLAGS_FILE):
	@mkdir -p $(@D)
	@printf '%s\n' '$(subst ','\'',$($@.now))' >$@
