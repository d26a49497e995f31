# Installing, and the source tarball.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

quoted = '$(subst ','\'',$(1))'
INSTALL_SETTINGS = $(foreach name,PREFIX LIBDIR INCLUDEDIR DESTDIR BUILD VERSION SHARED_SUFFIX,$(name)=$(call quoted,$($(name))))

# nvcc refuses -pthread, and the stubs are for a driver library that libgeom_cuda doesn't link.
PACKAGE_SETTINGS = THREAD_LIBS='$(patsubst -pthread,-lpthread,$(filter-out -lm,$(HOST_LIBS)))' \
	CUDA_LIBS='$(filter-out %/stubs,$(CUDA_LIBS))'

.PHONY: install uninstall dist

install: $(LIBRARIES) ## install the headers, the libraries and their pkg-config and CMake files under PREFIX
	@$(INSTALL_SETTINGS) $(PACKAGE_SETTINGS) sh packaging/install.sh

uninstall: ## remove what install put under PREFIX
	@$(INSTALL_SETTINGS) sh packaging/uninstall.sh

dist: ## pack the current commit as build/libgeom-VERSION.tar.gz
	@sh packaging/dist.sh $(BUILD) libgeom-$(VERSION)
