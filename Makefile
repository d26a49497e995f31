# `make help` lists the targets. Each file in make/ has one job.

CFLAGS ?= -O2
NVCC ?= nvcc
NVCCFLAGS ?= -O2
# Only the command line may move this: other tools export the name, and `clean` removes the folder.
BUILD := build

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:

include make/toolchain.mk
include make/cuda.mk
include make/flags.mk
include make/library.mk
include $(sort $(filter-out $(MAKEFILE_LIST),$(wildcard make/*.mk)))

.PHONY: all clean help

all: $(LIBRARIES) $(EXAMPLES) ## build the libraries and the examples (CUDA ones where nvcc is found)

clean: ## remove everything that was built
	rm -rf $(BUILD)

help: ## list the targets and variables
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' Makefile make/*.mk
	@echo
	@echo '  Variables: CC CFLAGS CPPFLAGS LDFLAGS CXX NVCC NVCCFLAGS CUDA_ARCH CUDAHOSTCXX BUILD WERROR=1'
	@echo '  To install: PREFIX LIBDIR INCLUDEDIR DESTDIR'

# The setup targets put other projects' files in these folders.
-include $(shell find $(BUILD) \( -name sycl -o -name venv -o -name oldest_cuda \) -prune -o -name '*.d' -print 2>/dev/null)
