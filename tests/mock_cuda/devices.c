/* Finding a device and making a queue on it, against a mock runtime. */
#define _POSIX_C_SOURCE 200809L
#define GEOM_WITH_CUDA
#include "support/launches.h"

#include <geom/batch.h>

static const struct {
    int driver_version;
    cudaError_t count_error;
    const char *message;
} unusable_machines[] = {
    {0, cudaErrorInsufficientDriver, "no CUDA driver is installed"},
    {13000, cudaErrorStubLibrary, "no CUDA driver is installed"},
    {13000, cudaErrorNoDevice, "there is no CUDA device"},
    {11000, cudaErrorInsufficientDriver, "the CUDA driver can't be used: mock driver too old"},
};

START_TEST(a_machine_without_a_gpu_says_why_and_falls_back_only_if_allowed)
{
    for (size_t i = 0; i < sizeof unusable_machines / sizeof *unusable_machines; i++) {
        mock.driver_version = unusable_machines[i].driver_version;
        mock.count_error = unusable_machines[i].count_error;
        geom_queue *queue = NULL;
        ck_assert_int_eq(geom_queue_create_cuda(0, &queue), GEOM_ERROR_NO_DEVICE);
        ck_assert_str_eq(geom_last_error(), unusable_machines[i].message);
        assert_status(geom_queue_wrap_cuda_stream(NULL, &queue), GEOM_ERROR_NO_DEVICE, unusable_machines[i].message);
        setenv("GEOM_DEVICE", "cuda", 1);
        assert_status(geom_queue_create_best(&queue), GEOM_ERROR_NO_DEVICE, unusable_machines[i].message);
        unsetenv("GEOM_DEVICE");
        assert_ok(geom_queue_create_best(&queue));
        ck_assert_mem_eq(geom_queue_name(queue), "cpu", 3);
        destroy_last(queue);
    }
}
END_TEST

START_TEST(the_best_queue_is_on_the_first_gpu_unless_overridden)
{
    geom_queue *queue = NULL;
    unsetenv("GEOM_DEVICE");
    assert_ok(geom_queue_create_best(&queue));
    ck_assert_str_eq(geom_queue_name(queue), "cuda 0, Mock A");
    destroy_last(queue);

    mock.calls = 0;
    setenv("GEOM_DEVICE", "cpu", 1);
    assert_ok(geom_queue_create_best(&queue));
    ck_assert_int_eq(mock.calls, 0);
    destroy_last(queue);
}
END_TEST

START_TEST(a_bad_device_number_is_refused)
{
    geom_queue *queue = NULL;
    assert_needs(geom_queue_create_cuda(0, NULL), "queue");
    assert_needs(geom_queue_wrap_cuda_stream(NULL, NULL), "queue");
    assert_status(geom_queue_create_cuda(2, &queue), GEOM_ERROR_NO_DEVICE, "no CUDA device 2: this machine has 2");
    assert_status(geom_queue_create_cuda(-1, &queue), GEOM_ERROR_NO_DEVICE, "no CUDA device -1");
}
END_TEST

START_TEST(a_busy_device_is_not_swapped_for_the_current_one)
{
    geom_queue *queue = NULL;
    mock.busy_device = 1;
    assert_status(geom_queue_create_cuda(1, &queue), GEOM_ERROR_DEVICE, "CUDA device 1");
    ck_assert(queue == NULL && mock.objects == 0);
}
END_TEST

START_TEST(a_wrapped_stream_keeps_its_device_and_its_owner)
{
    cudaStream_t stream = NULL;
    cudaSetDevice(1);
    cudaStreamCreateWithFlags(&stream, cudaStreamDefault);
    cudaSetDevice(0);
    geom_queue *queue = NULL;
    assert_ok(geom_queue_wrap_cuda_stream(stream, &queue));
    ck_assert_str_eq(geom_queue_name(queue), "cuda 1, Mock B");
    assert_ok(launch_items(queue, "any", geom_range1(1)));
    ck_assert_ptr_eq(mock.grids[0].stream, stream);
    assert_ok(geom_queue_destroy(queue));
    ck_assert_int_eq(mock.objects, 1);
    cudaStreamDestroy(stream);
}
END_TEST

START_TEST(a_card_that_cannot_load_the_code_is_named_and_the_best_is_the_cpu)
{
    mock.load_error = _i == 0 ? cudaErrorNoKernelImageForDevice : cudaErrorUnsupportedPtxVersion;
    geom_queue *queue = NULL;
    assert_status(geom_queue_create_cuda(1, &queue), GEOM_ERROR_NO_DEVICE, "CUDA device 1, Mock B, is sm_89");
    assert_status(geom_queue_wrap_cuda_stream(NULL, &queue), GEOM_ERROR_NO_DEVICE, "CUDA_ARCH=sm_89");
    ck_assert_int_eq(cudaGetLastError(), cudaSuccess);
    unsetenv("GEOM_DEVICE");
    assert_ok(geom_queue_create_best(&queue));
    ck_assert_mem_eq(geom_queue_name(queue), "cpu", 3);
    destroy_last(queue);
}
END_TEST

START_TEST(a_thread_keeps_its_own_device_and_context)
{
    cudaSetDevice(0);
    const mock_thread before = mock_this_thread;
    geom_queue *queue = cuda_queue(1);
    assert_ok(launch_items(queue, "any", geom_range1(1)));
    destroy_last(queue);
    ck_assert(mock_this_thread.depth == 1 && mock_this_thread.devices[0] == before.devices[0]);
    ck_assert_int_eq(mock_this_thread.default_device, 0);
}
END_TEST

START_TEST(a_wrapped_default_stream_stays_on_the_device_that_the_thread_had)
{
    geom_queue *queue = NULL;
    cudaSetDevice(1);
    assert_ok(geom_queue_wrap_cuda_stream(NULL, &queue));
    mock_this_thread = (mock_thread){0};
    ck_assert_str_eq(geom_queue_name(queue), "cuda 1, Mock B");
    assert_ok(launch_items(queue, "any", geom_range1(1)));
    ck_assert(mock.grids[0].stream == cudaStreamLegacy && geom_queue_cuda_stream(queue) == cudaStreamLegacy);
    destroy_last(queue);
    ck_assert(!mock.has_context[0] && mock_this_thread.depth == 0);
}
END_TEST

START_TEST(shared_memory_is_managed_only_where_the_host_may_use_it_beside_other_work)
{
    mock.lacks_concurrent_managed_access = _i;
    geom_queue *queue = cuda_queue(1);
    void *shared = NULL;
    assert_ok(geom_malloc_shared(queue, 8, &shared));
    struct cudaPointerAttributes memory;
    cudaPointerGetAttributes(&memory, shared);
    ck_assert_int_eq(memory.type, _i ? cudaMemoryTypeHost : cudaMemoryTypeManaged);
    assert_ok(geom_batch_point1d_centroid(queue, 0, NULL, shared));
    assert_ok(geom_free(queue, shared));
    destroy_last(queue);
}
END_TEST

START_TEST(a_batch_takes_shared_memory_of_another_device_but_not_its_own)
{
    geom_queue *queue = cuda_queue(1), *other = cuda_queue(0);
    void *own = NULL, *shared = NULL, *foreign = NULL;
    assert_ok(geom_malloc(queue, 32, &own));
    assert_ok(geom_malloc_shared(other, 32, &shared));
    assert_ok(geom_malloc(other, 32, &foreign));
    assert_ok(geom_batch_point1d_distance(queue, 4, shared, shared, own));
    assert_status(geom_batch_point1d_distance(queue, 4, shared, foreign, own), GEOM_ERROR_ARGUMENT,
                  "geom_batch_point1d_distance: byte 0 of input array 2");
    assert_status(geom_batch_point1d_centroid(queue, 3, (geom_point1d *)own + 2, shared), GEOM_ERROR_ARGUMENT,
                  "byte 23 of input array 1");
    assert_status(geom_free(queue, &own), GEOM_ERROR_DEVICE, "geom_free of");
    assert_ok(geom_free(queue, own));
    assert_ok(geom_free(other, shared));
    assert_ok(geom_free(other, foreign));
    assert_ok(geom_queue_destroy(other));
    destroy_last(queue);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_machine_without_a_gpu_says_why_and_falls_back_only_if_allowed);
    tcase_add_test(tests, the_best_queue_is_on_the_first_gpu_unless_overridden);
    tcase_add_test(tests, a_bad_device_number_is_refused);
    tcase_add_test(tests, a_busy_device_is_not_swapped_for_the_current_one);
    tcase_add_test(tests, a_wrapped_stream_keeps_its_device_and_its_owner);
    tcase_add_loop_test(tests, a_card_that_cannot_load_the_code_is_named_and_the_best_is_the_cpu, 0, 2);
    tcase_add_test(tests, a_thread_keeps_its_own_device_and_context);
    tcase_add_test(tests, a_wrapped_default_stream_stays_on_the_device_that_the_thread_had);
    tcase_add_loop_test(tests, shared_memory_is_managed_only_where_the_host_may_use_it_beside_other_work, 0, 2);
    tcase_add_test(tests, a_batch_takes_shared_memory_of_another_device_but_not_its_own);
}
