#include "mock.h"

#include "../../../src/cuda/search.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

mock_state mock = {.driver_version = 13000,
                   .devices = 2,
                   .busy_device = -1,
                   .kernel = {.maxThreadsPerBlock = 1024,
                              .sharedSizeBytes = MOCK_STATIC_SHARED_BYTES,
                              .maxDynamicSharedSizeBytes = 48 * 1024 - MOCK_STATIC_SHARED_BYTES}};

const int mock_texture_limits[3][3] = {{131071}, {131069, 65535}, {16383, 16381, 16379}};

typedef enum {
    DEVICE_MEMORY = cudaMemoryTypeDevice,
    MANAGED_MEMORY = cudaMemoryTypeManaged,
    PINNED_MEMORY = cudaMemoryTypeHost,
    GRAPH_MEMORY = 100,
    STREAM,
    EVENT,
    ARRAY,
    TEXTURE
} object_kind;

typedef struct {
    char *address; /* NULL in a free slot */
    size_t bytes;
    object_kind kind;
    int device;
} object;

enum {
    MOST_OBJECTS = 1024
};

static object objects[MOST_OBJECTS];
static pthread_mutex_t objects_lock = PTHREAD_MUTEX_INITIALIZER;
_Thread_local mock_thread mock_this_thread;
static _Thread_local cudaError_t last_error;

static cudaError_t answer(cudaError_t error)
{
    if (error != cudaSuccess)
        last_error = error;
    return error;
}

static bool is_failing(const char *function)
{
    if (++mock.calls != mock.failing_call)
        return false;
    mock.failed_function = function;
    return true;
}

#define MAY_FAIL()                                                                                                     \
    do {                                                                                                               \
        if (is_failing(__func__))                                                                                      \
            return answer(mock.failure);                                                                               \
    } while (0)

/* For mistakes that the back end might not notice, since it ignores some answers. */
static void insist(bool holds, const char *rule)
{
    if (!holds) {
        fprintf(stderr, "the mock CUDA runtime was misused: %s\n", rule);
        abort();
    }
}

/* As in CUDA, a thread that has no context starts one on its default device. */
static int current_device(void)
{
    mock_thread *self = &mock_this_thread;
    if (self->depth == 0)
        self->devices[self->depth++] = self->default_device;
    mock.has_context[self->devices[self->depth - 1]] = true;
    return self->devices[self->depth - 1];
}

#define NOT_IN_CAPTURE()                                                                                               \
    do {                                                                                                               \
        if (mock.captured != NULL) {                                                                                   \
            mock.capture_is_spoilt = true;                                                                             \
            return answer(cudaErrorStreamCaptureUnsupported);                                                          \
        }                                                                                                              \
    } while (0)

static void *make(object_kind kind, size_t bytes)
{
    char *address = malloc(bytes);
    pthread_mutex_lock(&objects_lock);
    int slot = 0;
    while (objects[slot].address != NULL)
        insist(++slot < MOST_OBJECTS, "too many objects");
    objects[slot] = (object){address, bytes, kind, current_device()};
    pthread_mutex_unlock(&objects_lock);
    mock.objects++;
    return address;
}

/* The object that holds this address, or one of no kind. */
static object find(const void *address, bool remove)
{
    object found = {0};
    pthread_mutex_lock(&objects_lock);
    for (int i = 0; i < MOST_OBJECTS; i++)
        if ((uintptr_t)address - (uintptr_t)objects[i].address < objects[i].bytes) {
            found = objects[i];
            if (remove)
                objects[i] = (object){0};
        }
    pthread_mutex_unlock(&objects_lock);
    return found;
}

static cudaError_t unmake(void *address, object_kind kind)
{
    const object found = find(address, true);
    insist(found.address == address && found.kind == kind, "freed something else");
    free(address);
    mock.objects--;
    return cudaSuccess;
}

static void use(const void *handle, object_kind kind)
{
    const object found = find(handle, false);
    insist(found.kind == kind, "no such stream, event, array or texture");
    insist(found.device == current_device(), "another device is current");
}

static void submit(cudaStream_t stream, bool can_be_replayed)
{
    if (stream != cudaStreamLegacy)
        use(stream, STREAM);
    if (stream == mock.captured) {
        mock.graph_nodes++;
        mock.capture_is_spoilt |= !can_be_replayed;
    }
}

/* Errors and devices. */

cudaError_t cudaGetLastError(void)
{
    const cudaError_t error = last_error;
    last_error = cudaSuccess;
    return error;
}

const char *cudaGetErrorName(cudaError_t error)
{
    return error == cudaErrorIllegalAddress ? "cudaErrorIllegalAddress" : "cudaErrorOfTheMock";
}

const char *cudaGetErrorString(cudaError_t error)
{
    return error == cudaErrorInsufficientDriver ? "mock driver too old" : "mock failure";
}

cudaError_t cudaDriverGetVersion(int *driverVersion)
{
    *driverVersion = mock.driver_version;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int *count)
{
    MAY_FAIL();
    if (mock.count_error == cudaSuccess)
        *count = mock.devices;
    return answer(mock.count_error);
}

cudaError_t cudaGetDevice(int *device)
{
    const mock_thread *self = &mock_this_thread;
    *device = self->depth > 0 ? self->devices[self->depth - 1] : self->default_device;
    return cudaSuccess;
}

cudaError_t cudaSetDevice(int device)
{
    insist(0 <= device && device < mock.devices, "no such device");
    if (device == mock.busy_device)
        return answer(cudaErrorDevicesUnavailable);
    mock_thread *self = &mock_this_thread;
    self->depth -= self->depth > 0;
    self->devices[self->depth++] = self->default_device = device;
    mock.has_context[device] = true;
    return cudaSuccess;
}

/* A context's handle is the address of its flag. */
static CUresult get_current(CUcontext *context)
{
    *context = mock_this_thread.depth > 0 ? (CUcontext)&mock.has_context[current_device()] : NULL;
    return CUDA_SUCCESS;
}

static CUresult push_current(CUcontext context)
{
    insist(*(bool *)context && mock_this_thread.depth < 4, "no such context, or too many");
    mock_this_thread.devices[mock_this_thread.depth++] = (int)((bool *)context - mock.has_context);
    return CUDA_SUCCESS;
}

static CUresult pop_current(CUcontext *context)
{
    get_current(context);
    insist(mock_this_thread.depth-- > 0, "no context to pop");
    return CUDA_SUCCESS;
}

static CUresult get_stream_context(CUstream stream, CUcontext *context)
{
    if (stream == cudaStreamLegacy)
        return mock_this_thread.depth > 0 ? get_current(context) : CUDA_ERROR_INVALID_CONTEXT;
    *context = (CUcontext)&mock.has_context[find(stream, false).device];
    return CUDA_SUCCESS;
}

static const struct {
    const char *name, *symbol;
    void (*function)(void);
} driver_functions[] = {{"cuCtxGetCurrent", "cuCtxGetCurrent", (void (*)(void))get_current},
                        {"cuCtxPushCurrent", "cuCtxPushCurrent_v2", (void (*)(void))push_current},
                        {"cuCtxPopCurrent", "cuCtxPopCurrent_v2", (void (*)(void))pop_current},
                        {"cuStreamGetCtx", "cuStreamGetCtx", (void (*)(void))get_stream_context}};

static void *driver_function(const char *name, bool is_symbol)
{
    void *address = NULL;
    for (size_t i = 0; i < sizeof driver_functions / sizeof *driver_functions; i++)
        if (strcmp(name, is_symbol ? driver_functions[i].symbol : driver_functions[i].name) == 0)
            memcpy(&address, &driver_functions[i].function, sizeof address);
    return address;
}

#if CUDART_VERSION >= 12050
cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **funcPtr, unsigned cudaVersion,
                                             unsigned long long flags,
                                             enum cudaDriverEntryPointQueryResult *driverStatus)
{
    MAY_FAIL();
    insist(cudaVersion == 12000, "functions whose parameters depend on the toolkit");
    insist(flags == cudaEnableLegacyStream, "functions for a default stream in each thread");
    if (driverStatus != NULL)
        *driverStatus = cudaDriverEntryPointSuccess;
    *funcPtr = driver_function(symbol, false);
    return cudaSuccess;
}
#endif

/* The linker puts these in the place of the C library's. */
void *__wrap_dlopen(const char *file, int flags)
{
    (void)flags;
    return strcmp(file, "libcuda.so.1") == 0 ? &mock : NULL;
}

void *__wrap_dlsym(void *library, const char *symbol)
{
    return library == &mock ? driver_function(symbol, true) : NULL;
}

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device)
{
    MAY_FAIL();
    *prop = (struct cudaDeviceProp){.major = 8,
                                    .minor = 9,
                                    .concurrentManagedAccess = !mock.lacks_concurrent_managed_access,
                                    .maxThreadsPerBlock = 1024,
                                    .sharedMemPerBlockOptin = MOCK_SHARED_BYTES};
    snprintf(prop->name, sizeof prop->name, "Mock %c", 'A' + device);
    return cudaSuccess;
}

/* Memory. */

cudaError_t cudaMalloc(void **devPtr, size_t size)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    *devPtr = make(DEVICE_MEMORY, size);
    return cudaSuccess;
}

cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned flags)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    insist(flags == cudaMemAttachGlobal, "managed memory that not every stream may use");
    *devPtr = make(MANAGED_MEMORY, size);
    return cudaSuccess;
}

cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned flags)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    insist(flags & cudaHostAllocMapped, "pinned memory that the device can't reach");
    *pHost = make(PINNED_MEMORY, size);
    return cudaSuccess;
}

/* The calls that release something never fail here: nobody could then do better than to leak it. */
cudaError_t cudaFree(void *devPtr)
{
    NOT_IN_CAPTURE();
    if (devPtr == NULL)
        return cudaSuccess;
    const object found = find(devPtr, false);
    const bool is_ours = found.address == devPtr && (found.kind == DEVICE_MEMORY || found.kind == MANAGED_MEMORY);
    return is_ours ? unmake(devPtr, found.kind) : answer(cudaErrorInvalidValue);
}

cudaError_t cudaFreeHost(void *ptr)
{
    NOT_IN_CAPTURE();
    return ptr == NULL ? cudaSuccess : unmake(ptr, PINNED_MEMORY);
}

cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream)
{
    MAY_FAIL();
    submit(hStream, true);
    insist(hStream == mock.captured, "memory from the pool outlives cudaDeviceReset");
    *devPtr = make(GRAPH_MEMORY, size);
    return cudaSuccess;
}

cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream)
{
    submit(hStream, true);
    return unmake(devPtr, GRAPH_MEMORY);
}

cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr)
{
    MAY_FAIL();
    const object found = find(ptr, false);
    *attributes = (struct cudaPointerAttributes){.type = (enum cudaMemoryType)found.kind,
                                                 .device = found.device,
                                                 .devicePointer = found.address != NULL ? (void *)ptr : NULL};
    return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, enum cudaMemcpyKind kind, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, true);
    insist(kind == cudaMemcpyDefault, "a copy in a fixed direction");
    memcpy(dst, src, count);
    return cudaSuccess;
}

cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, true);
    memset(devPtr, value, count);
    return cudaSuccess;
}

/* Arrays and textures. */

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device)
{
    static const enum cudaDeviceAttr attributes[3][3] = {
        {cudaDevAttrMaxTexture1DWidth},
        {cudaDevAttrMaxTexture2DWidth, cudaDevAttrMaxTexture2DHeight},
        {cudaDevAttrMaxTexture3DWidth, cudaDevAttrMaxTexture3DHeight, cudaDevAttrMaxTexture3DDepth}};
    MAY_FAIL();
    insist(device == current_device(), "the limit of another device");
    *value = 0;
    for (int i = 0; i < 9; i++)
        if (attributes[i / 3][i % 3] == attr)
            *value = mock_texture_limits[i / 3][i % 3];
    insist(*value > 0, "an unknown attribute");
    return cudaSuccess;
}

static size_t texel_bytes(struct cudaChannelFormatDesc format)
{
    return (size_t)(format.x + format.y + format.z + format.w) / 8;
}

static size_t at_least_1(size_t extent)
{
    return extent > 0 ? extent : 1;
}

cudaError_t cudaMalloc3DArray(cudaArray_t *array, const struct cudaChannelFormatDesc *desc, struct cudaExtent extent,
                              unsigned flags)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    insist(flags == cudaArrayDefault, "a special kind of array");
    const size_t sizes[] = {extent.width, extent.height, extent.depth};
    const int last = extent.depth > 0 ? 2 : extent.height > 0;
    size_t bytes = texel_bytes(*desc);
    for (int a = 0; a <= last; bytes *= sizes[a++])
        if (sizes[a] < 1 || sizes[a] > (size_t)mock_texture_limits[last][a])
            return answer(cudaErrorInvalidValue);
    mock_array *made = make(ARRAY, sizeof *made + bytes);
    *made = (mock_array){*desc, extent, 0};
    memset(made->texels, 0xff, bytes);
    *array = (cudaArray_t)made;
    return cudaSuccess;
}

cudaError_t cudaFreeArray(cudaArray_t array)
{
    NOT_IN_CAPTURE();
    use(array, ARRAY);
    insist(((mock_array *)array)->textures == 0, "freed an array before its textures");
    return unmake(array, ARRAY);
}

/* With an array, the extent counts texels, and the pitch still counts bytes. */
cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms *p, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, true);
    use(p->dstArray, ARRAY);
    insist(p->srcArray == NULL && p->dstPtr.ptr == NULL, "two sources or two destinations");
    insist((p->srcPos.x | p->srcPos.y | p->srcPos.z | p->dstPos.x | p->dstPos.y | p->dstPos.z) == 0, "an offset");
    mock_array *array = (mock_array *)p->dstArray;
    const struct cudaExtent extent = p->extent;
    insist(extent.width == array->extent.width && extent.height == at_least_1(array->extent.height) &&
               extent.depth == at_least_1(array->extent.depth),
           "a copy to more or less than the array");
    const size_t row_bytes = extent.width * texel_bytes(array->format);
    if (p->srcPtr.pitch < row_bytes || p->srcPtr.ysize < extent.height)
        return answer(cudaErrorInvalidPitchValue);
    for (size_t row = 0; row < extent.height * extent.depth; row++) {
        const size_t source_row = row / extent.height * p->srcPtr.ysize + row % extent.height;
        const char *from = (const char *)p->srcPtr.ptr + source_row * p->srcPtr.pitch;
        if (row == 0 || row + 1 == extent.height * extent.depth)
            insist(p->kind == cudaMemcpyDeviceToDevice && find(from + row_bytes - 1, false).kind == DEVICE_MEMORY,
                   "a source that is not device memory");
        memcpy(array->texels + row * row_bytes, from, row_bytes);
    }
    return cudaSuccess;
}

cudaError_t cudaCreateTextureObject(cudaTextureObject_t *pTexObject, const struct cudaResourceDesc *pResDesc,
                                    const struct cudaTextureDesc *pTexDesc,
                                    const struct cudaResourceViewDesc *pResViewDesc)
{
    MAY_FAIL();
    insist(pResDesc->resType == cudaResourceTypeArray && pResViewDesc == NULL, "a texture of no plain array");
    use(pResDesc->res.array.array, ARRAY);
    mock_array *array = (mock_array *)pResDesc->res.array.array;
    if (pTexDesc->filterMode == cudaFilterModeLinear && array->format.f != cudaChannelFormatKindFloat)
        return answer(cudaErrorInvalidFilterSetting);
    if (pTexDesc->readMode != cudaReadModeElementType) /* only integers of 8 or 16 bits can be normalised */
        return answer(cudaErrorInvalidNormSetting);
    mock_texture *made = make(TEXTURE, sizeof *made);
    *made = (mock_texture){array, *pTexDesc};
    array->textures++;
    *pTexObject = (uintptr_t)made;
    return cudaSuccess;
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject)
{
    mock_texture *texture = mock_texture_of(texObject);
    use(texture, TEXTURE);
    texture->array->textures--;
    return unmake(texture, TEXTURE);
}

/* Streams and events. */

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned flags)
{
    MAY_FAIL();
    insist(flags == cudaStreamDefault, "a stream that races with the default one");
    *pStream = make(STREAM, 1);
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream)
{
    return unmake(stream, STREAM);
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, enum cudaStreamCaptureStatus *pCaptureStatus)
{
    MAY_FAIL();
    if (stream == cudaStreamLegacy && mock.captured != NULL)
        return answer(cudaErrorStreamCaptureImplicit);
    *pCaptureStatus = stream == mock.captured ? cudaStreamCaptureStatusActive : cudaStreamCaptureStatusNone;
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    submit(stream, false);
    return answer(mock.fault);
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags)
{
    MAY_FAIL();
    submit(stream, false);
    insist(find(event, false).kind == EVENT && flags == 0, "a wait for no event");
    mock.stream_waits++;
    return cudaSuccess;
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData)
{
    MAY_FAIL();
    submit(stream, false);
    mock.host_function = fn;
    mock.host_argument = userData;
    return cudaSuccess;
}

cudaError_t cudaEventCreate(cudaEvent_t *event)
{
    MAY_FAIL();
    *event = make(EVENT, 1);
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event)
{
    if (mock.on_event_destroy != NULL)
        mock.on_event_destroy();
    return unmake(event, EVENT);
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    MAY_FAIL();
    use(event, EVENT);
    submit(stream, false);
    return cudaSuccess;
}

cudaError_t cudaEventQuery(cudaEvent_t event)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    use(event, EVENT);
    return mock.device_is_working ? cudaErrorNotReady : answer(mock.fault);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event)
{
    NOT_IN_CAPTURE();
    MAY_FAIL();
    use(event, EVENT);
    mock.event_waits++;
    while (mock.device_is_working)
        sched_yield();
    return answer(mock.fault);
}

cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)
{
    MAY_FAIL();
    use(start, EVENT);
    use(end, EVENT);
    *ms = 250;
    return cudaSuccess;
}

/* Kernels. */

/* These calls are made in the user's copy of the runtime, and so leave no error in this one. */

static int describe(const void *entry, geom_detail_needs *needs)
{
    if (is_failing(__func__))
        return (int)mock.failure;
    const struct cudaFuncAttributes *kernel = entry;
    *needs = (geom_detail_needs){kernel->numRegs, kernel->maxThreadsPerBlock, kernel->sharedSizeBytes,
                                 (size_t)kernel->maxDynamicSharedSizeBytes};
    return cudaSuccess;
}

static int allow_shared_bytes(const void *entry, int bytes)
{
    if (is_failing(__func__))
        return (int)mock.failure;
    insist(entry == &mock.kernel, "an unknown kernel");
    if (bytes > MOCK_SHARED_BYTES - MOCK_STATIC_SHARED_BYTES)
        return cudaErrorInvalidValue;
    mock.kernel.maxDynamicSharedSizeBytes = bytes;
    return cudaSuccess;
}

static bool is_within(dim3 shape, unsigned x, unsigned y, unsigned z)
{
    return shape.x - 1 < x && shape.y - 1 < y && shape.z - 1 < z;
}

static int launch_grid(const void *entry, const geom_detail_grid *grid, void **parameters)
{
    if (is_failing(__func__))
        return (int)mock.failure;
    submit(grid->stream, true);
    insist(entry == &mock.kernel && mock.grid_count < MOCK_MOST_GRIDS, "an unknown kernel, or too many grids");
    const dim3 blocks = {grid->blocks[0], grid->blocks[1], grid->blocks[2]};
    const dim3 threads = {grid->threads[0], grid->threads[1], grid->threads[2]};
    if (!is_within(blocks, 2147483647, 65535, 65535) || !is_within(threads, 1024, 1024, 64))
        return cudaErrorInvalidConfiguration;
    if (grid->shared_bytes > (size_t)mock.kernel.maxDynamicSharedSizeBytes)
        return cudaErrorInvalidValue;
    mock.grids[mock.grid_count++] =
        (mock_grid){blocks, threads, grid->shared_bytes, grid->stream, *(geom_detail_part *)parameters[1]};
    return cudaSuccess;
}

const geom_detail_cuda_kernel mock_kernel = {&mock.kernel, launch_grid, describe, allow_shared_bytes};

/* These are the library's own, but only nvcc can compile them. */

cudaError_t geom_detail_cuda_load_code(void)
{
    MAY_FAIL();
    current_device();
    return answer(mock.load_error);
}

cudaError_t geom_detail_cuda_move_report(geom_report_move move, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, false);
    geom_move_report(move);
    return cudaSuccess;
}

cudaError_t geom_detail_cuda_map(const geom_job *job, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, true);
    insist(job->n > 0, "an empty grid");
    return cudaSuccess;
}

cudaError_t geom_detail_cuda_reduce(const geom_job *job, void *memory, cudaStream_t stream)
{
    (void)job;
    MAY_FAIL();
    submit(stream, find(memory, false).kind == GRAPH_MEMORY);
    insist(find(memory, false).device == current_device(), "scratch memory on another device");
    return cudaSuccess;
}

/* Only a copy is carried out, as textures need it. */
cudaError_t geom_detail_cuda_build(const geom_job *job, cudaStream_t stream)
{
    return geom_detail_cuda_map(job, stream);
}

cudaError_t geom_detail_cuda_ask(const geom_job *job, void *scratch, cudaStream_t stream)
{
    MAY_FAIL();
    const object found = find(scratch, false);
    submit(stream, scratch == NULL || found.kind == GRAPH_MEMORY);
    insist(found.bytes >= geom_scratch_for_queries(job), "too little scratch memory");
    mock.search_memory = scratch;
    return cudaSuccess;
}

cudaError_t geom_detail_cuda_run_field(const geom_job *job, cudaStream_t stream)
{
    MAY_FAIL();
    submit(stream, true);
    insist(job->n > 0, "an empty grid");
    mock.field_job = *job;
    const int64_t bytes = job->field.number_bytes;
    for (size_t i = 0; i < job->n && job->operation == GEOM_FIELD_COPY; i++) {
        const int64_t offset = geom_node_offset(&job->field, geom_node_numbered(&job->field, i));
        memcpy((char *)job->output + (int64_t)i * bytes, (const char *)job->field.data + offset * bytes, (size_t)bytes);
    }
    return cudaSuccess;
}
