/* Waits between queues, of one back end and of two, against a mock runtime. */
#define _POSIX_C_SOURCE 200809L
#include "support/launches.h"

#include "../../src/queue/back_end.h"

#include <pthread.h>

START_TEST(gpu_queues_wait_for_each_other_without_the_host)
{
    geom_queue *first = cuda_queue(0), *second = cuda_queue(1), *host = cpu_queue(1);
    mock.device_is_working = 1;
    geom_event *on_first = recorded(first), *on_second = recorded(second), *on_host = recorded(host);
    assert_ok(geom_queue_wait_event(second, on_first));
    ck_assert(mock.stream_waits == 1 && mock.event_waits == 0 && !has_happened(on_first));

    double seconds = 0;
    mock.device_is_working = 0;
    assert_status(geom_event_elapsed(on_first, on_second, &seconds), GEOM_ERROR_ARGUMENT, "different clocks");
    assert_status(geom_event_elapsed(on_first, on_host, &seconds), GEOM_ERROR_ARGUMENT, "different clocks");
    geom_event_destroy(on_first);
    geom_event_destroy(on_second);
    geom_event_destroy(on_host);
    assert_ok(geom_queue_destroy(host));
    assert_ok(geom_queue_destroy(first));
    destroy_last(second);
}
END_TEST

static atomic_bool awaited_while_destroying;

static void note_whether_awaited(void)
{
    awaited_while_destroying = geom_detail_cpu_awaits_device();
}

START_TEST(a_cpu_queue_waits_for_the_gpu)
{
    geom_queue *gpu = cuda_queue(1), *host = cpu_queue(1);
    mock.device_is_working = 1;
    mock.on_event_destroy = note_whether_awaited;
    geom_event *on_gpu = recorded(gpu);
    assert_ok(geom_queue_wait_event(host, on_gpu));
    geom_event_destroy(on_gpu);
    assert_ok(geom_queue_destroy(gpu));
    geom_event *on_host = recorded(host);
    spin_until(&mock.event_waits, 1);
    ck_assert(!has_happened(on_host));

    mock.device_is_working = 0;
    assert_ok(geom_event_wait(on_host));
    /* Letting go of the event frees its queue, and cudaFree waits for the device. That too is awaiting it. */
    ck_assert(awaited_while_destroying && !geom_detail_cpu_awaits_device());
    geom_event_destroy(on_host);
    destroy_last(host);
}
END_TEST

/* Gives back its argument if the gate had been passed when the host function returned. */
static void *act_as_the_stream(void *held)
{
    mock.host_function(mock.host_argument);
    return ((gate *)held)->passed ? held : NULL;
}

START_TEST(a_gpu_queue_waits_for_the_cpu_in_a_host_function)
{
    geom_queue *gpu = cuda_queue(1), *host = cpu_queue(1);
    gate held = {0};
    block(host, &held, 1);
    geom_event *on_host = recorded(host);
    assert_ok(geom_queue_wait_event(gpu, on_host));
    geom_event_destroy(on_host);
    pthread_t stream;
    ck_assert_int_eq(pthread_create(&stream, NULL, act_as_the_stream, &held), 0);
    for (int i = 0; i < 100; i++)
        sched_yield(); /* a chance to return too early */
    held.open = 1;
    assert_ok(geom_queue_destroy(host));
    void *outcome = NULL;
    pthread_join(stream, &outcome);
    ck_assert_ptr_nonnull(outcome);
    destroy_last(gpu);
}
END_TEST

static void *finish_after_the_wait_begins(void *submitting)
{
    spin_until(submitting, 1);
    for (int i = 0; i < 100; i++)
        sched_yield();
    mock.device_is_working = 0;
    return NULL;
}

/* CUDA forbids a host function to depend on other CUDA work. */
START_TEST(a_round_trip_leaves_no_host_function_waiting_for_the_gpu)
{
    geom_queue *gpu = cuda_queue(1), *host = cpu_queue(1);
    mock.device_is_working = 1;
    geom_event *on_gpu = recorded(gpu);
    assert_ok(geom_queue_wait_event(host, on_gpu));
    geom_event *on_host = recorded(host);
    atomic_int submitting = 0;
    pthread_t device;
    ck_assert_int_eq(pthread_create(&device, NULL, finish_after_the_wait_begins, &submitting), 0);
    submitting = 1;
    const geom_status status = geom_queue_wait_event(gpu, on_host);
    const bool device_was_done = !mock.device_is_working;
    assert_ok(status);
    ck_assert(device_was_done);
    if (mock.host_function != NULL) /* allowed only because the device came first */
        mock.host_function(mock.host_argument);
    pthread_join(device, NULL);
    geom_event_destroy(on_gpu);
    geom_event_destroy(on_host);
    assert_ok(geom_queue_destroy(host));
    destroy_last(gpu);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gpu_queues_wait_for_each_other_without_the_host);
    tcase_add_test(tests, a_cpu_queue_waits_for_the_gpu);
    tcase_add_test(tests, a_gpu_queue_waits_for_the_cpu_in_a_host_function);
    tcase_add_test(tests, a_round_trip_leaves_no_host_function_waiting_for_the_gpu);
}
