/* What becomes of the runtime's errors, against a mock runtime. */
#define _POSIX_C_SOURCE 200809L
#include "support/launches.h"

#include <geom/batch.h>
#include <geom/search.h>
#include <geom/texture.h>

typedef struct {
    geom_queue *queue, *wrapper, *host;
    geom_event *start, *end, *on_host;
    void *memory, *shared, *pinned;
    geom_spline2f spline;
    geom_cloud2f cloud;
    geom_texture2f texture;
} belongings;

static cudaStream_t own_stream;

/* Returns at the first failure. Either way the thread must have no context, and device 0 none. */
#define STEP(call)                                                                                                     \
    do {                                                                                                               \
        const geom_status status = (call);                                                                             \
        ck_assert_msg(mock_this_thread.depth == 0 && !mock.has_context[0], "%s left a context", #call);                \
        if (status != GEOM_OK)                                                                                         \
            return status;                                                                                             \
    } while (0)

enum {
    MANY_QUERIES = 5000 /* more than a reduction's scratch has room for */
};

static bool is_building;

geom_status __real_geom_free(geom_queue *queue, void *pointer);

/* A build frees its own scratch, and nothing can be done for such a free that fails. */
geom_status __wrap_geom_free(geom_queue *queue, void *pointer)
{
    if (!is_building)
        return __real_geom_free(queue, pointer);
    const int calls = mock.calls, failing_call = mock.failing_call;
    mock.failing_call = 0;
    const geom_status status = __real_geom_free(queue, pointer);
    mock.calls = calls;
    mock.failing_call = failing_call;
    return status;
}

static geom_status make_cloud(belongings *made)
{
    is_building = true;
    const geom_status status = geom_cloud2f_create(made->queue, 8, made->memory, &made->cloud);
    is_building = false;
    return status;
}

static geom_status use_everything(belongings *made)
{
    bool done = false;
    double seconds = 0;
    STEP(geom_queue_create_cuda(1, &made->queue));
    STEP(geom_queue_wrap_cuda_stream(own_stream, &made->wrapper));
    geom_queue *queue = made->queue;
    STEP(geom_malloc(queue, MANY_QUERIES * sizeof(geom_point2f), &made->memory));
    STEP(geom_malloc_shared(queue, (MANY_QUERIES + 1) * sizeof(int64_t), &made->shared));
    STEP(geom_malloc_host(queue, 64, &made->pinned));
    STEP(geom_queue_record(queue, &made->start));
    STEP(geom_fill(queue, made->memory, 0, 64));
    STEP(geom_copy(queue, made->shared, made->memory, 64));
    STEP(launch_items(queue, "two_grids", geom_range2(256, 70000)));
    STEP(launch_groups(queue, "roomy", geom_with_local_memory(geom_blocks(1, 1), 49152)));
    STEP(geom_batch_point1d_distance(queue, 8, made->memory, made->memory, made->shared));
    STEP(geom_batch_point1d_bounds(queue, 8, made->memory, made->shared));
    const geom_field2f field = geom_field2f_make(made->memory, 4, 4);
    STEP(geom_spline2f_create(queue, &field, &made->spline));
    STEP(geom_batch_spline2f_resample(queue, &made->spline, &field, made->shared));
    STEP(geom_spline2f_destroy(queue, &made->spline));
    STEP(make_cloud(made));
    STEP(geom_batch_cloud2f_count_within(queue, 2, &made->cloud, made->memory, 1, made->shared));
    STEP(geom_batch_cloud2f_count_within(queue, MANY_QUERIES, &made->cloud, made->memory, 1, made->shared));
    STEP(geom_texture2f_create(queue, &field, GEOM_TEXTURE_FILTERED, &made->texture));
    STEP(geom_texture2f_destroy(queue, &made->texture));
    STEP(geom_queue_record(queue, &made->end));
    STEP(geom_queue_wait_event(made->wrapper, made->end));
    STEP(geom_queue_wait_event(queue, made->on_host));
    mock.host_function(mock.host_argument);
    STEP(geom_event_query(made->end, &done));
    STEP(geom_event_elapsed(made->start, made->end, &seconds));
    ck_assert(done && seconds == 0.25);
    STEP(geom_queue_synchronize(queue));
    STEP(geom_free(queue, made->memory));
    made->memory = NULL;
    return GEOM_OK;
}

static void release(belongings *made)
{
    geom_event_destroy(made->start);
    geom_event_destroy(made->on_host);
    if (made->queue != NULL) {
        assert_ok(launch_items(made->queue, "afterwards", geom_range1(1)));
        assert_ok(geom_spline2f_destroy(made->queue, &made->spline));
        assert_ok(geom_cloud2f_destroy(made->queue, &made->cloud));
        assert_ok(geom_texture2f_destroy(made->queue, &made->texture));
        assert_ok(geom_free(made->queue, made->memory));
        assert_ok(geom_free(made->queue, made->shared));
        assert_ok(geom_free(made->queue, made->pinned));
    }
    assert_ok(geom_queue_destroy(made->queue));
    assert_ok(geom_queue_destroy(made->wrapper));
    assert_ok(geom_queue_destroy(made->host));
    geom_event_destroy(made->end);
}

static void fail_each_call(cudaError_t failure, geom_status expected)
{
    cudaSetDevice(1);
    cudaStreamCreateWithFlags(&own_stream, cudaStreamDefault);
    mock_this_thread = (mock_thread){0};
    const mock_state fresh = mock;
    for (int call = 1; call == 1 || mock.failed_function != NULL; call++) {
        mock = fresh;
        mock.calls = 0;
        mock.failing_call = call;
        mock.failure = failure;
        belongings made = {.host = cpu_queue(1)};
        made.on_host = recorded(made.host);
        const geom_status status = use_everything(&made);
        const char *failed = mock.failed_function != NULL ? mock.failed_function : "nothing";
        const bool was_counting = strcmp(failed, "cudaGetDeviceCount") == 0;
        if (mock.failed_function == NULL)
            assert_ok(status);
        else
            assert_status(status, was_counting ? GEOM_ERROR_NO_DEVICE : expected, "mock failure");
        ck_assert_msg(cudaGetLastError() == cudaSuccess, "the error of %s is left for the caller to find", failed);
        mock.failing_call = 0;
        release(&made);
        ck_assert_msg(mock.objects == fresh.objects, "a leak after call %d, %s", call, failed);
    }
    cudaStreamDestroy(own_stream);
}

START_TEST(any_call_may_fail)
{
    fail_each_call(cudaErrorUnknown, GEOM_ERROR_DEVICE);
}
END_TEST

START_TEST(any_call_may_run_out_of_memory)
{
    fail_each_call(cudaErrorMemoryAllocation, GEOM_ERROR_MEMORY);
}
END_TEST

START_TEST(a_fault_names_the_kernels_since_the_last_wait)
{
    geom_queue *queue = cuda_queue(1);
    void *memory = NULL;
    assert_ok(geom_malloc(queue, 16, &memory));
    assert_ok(launch_items(queue, "synchronized", geom_range1(1)));
    assert_ok(geom_queue_synchronize(queue));
    assert_ok(launch_items(queue, "awaited", geom_range1(1)));
    geom_event *awaited = recorded(queue);
    for (int i = 0; i < 20; i++)
        assert_ok(launch_items(queue, "repeated", geom_range1(1)));
    assert_ok(geom_batch_point1d_bounds(queue, 0, NULL, memory));
    geom_event *last = recorded(queue);
    assert_ok(geom_event_wait(awaited));

    mock.fault = cudaErrorIllegalAddress;
    const char *message = "(cudaErrorIllegalAddress); kernels since the last wait: 'repeated', "
                          "'geom_batch_point1d_bounds'";
    bool done = true;
    assert_status(geom_event_query(last, &done), GEOM_ERROR_DEVICE, message);
    assert_status(geom_event_wait(last), GEOM_ERROR_DEVICE, message);
    assert_status(geom_queue_destroy(queue), GEOM_ERROR_DEVICE, message);
    ck_assert_str_eq(strstr(geom_last_error(), message), message);
    cudaFree(memory);
    geom_event_destroy(awaited);
    geom_event_destroy(last);
    ck_assert_int_eq(mock.objects, 0);
}
END_TEST

START_TEST(a_fault_after_many_kernels_names_the_latest_in_order)
{
    geom_queue *queue = cuda_queue(1);
    static const char *const names[] = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "j"};
    for (int i = 0; i < 10; i++)
        assert_ok(launch_items(queue, names[i], geom_range1(1)));
    mock.fault = cudaErrorIllegalAddress;
    assert_status(geom_queue_destroy(queue), GEOM_ERROR_DEVICE,
                  "wait: 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j' and earlier ones");
    ck_assert_int_eq(mock.objects, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, any_call_may_fail);
    tcase_add_test(tests, any_call_may_run_out_of_memory);
    tcase_add_test(tests, a_fault_names_the_kernels_since_the_last_wait);
    tcase_add_test(tests, a_fault_after_many_kernels_names_the_latest_in_order);
}
