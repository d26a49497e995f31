// Kernels on a CPU queue beside OpenMP with the same flags. The argument is the seconds to spend on each row.
#include "race.hpp"

#include <geom/kernel.h>
#include <geom/point.h>

#include <ctime>
#include <thread>

namespace
{

struct triad_arguments {
    const float *x, *y;
    float factor, *sum;
};

GEOM_KERNEL(triad, triad_arguments, arguments, item)
{
    const size_t i = geom_linear_id(item);
    arguments.sum[i] = arguments.factor * arguments.x[i] + arguments.y[i];
}

__attribute__((noinline)) void triad_by_hand(size_t n, triad_arguments arguments, int threads)
{
#pragma omp parallel for simd num_threads(threads) firstprivate(arguments)
    for (size_t i = 0; i < n; i++)
        arguments.sum[i] = arguments.factor * arguments.x[i] + arguments.y[i];
}

GEOM_KERNEL(nothing, int, arguments, item)
{
}

void stream(size_t n, int threads, double seconds)
{
    geom_queue *queue = nullptr;
    must(geom_queue_create_cpu(threads, &queue));
    std::vector<float> x(n, 1), y(n, 2), sum(n);
    const triad_arguments arguments = {x.data(), y.data(), 3, sum.data()};
    std::vector<Contender> all = {{"kernel",
                                   [&] {
                                       must(GEOM_LAUNCH(queue, triad, geom_range1(n), arguments, nullptr));
                                       must(geom_queue_synchronize(queue));
                                   }},
                                  {"OpenMP", [&] { triad_by_hand(n, arguments, threads); }}};
    race(all, seconds, 0.1); // OpenMP's threads spin for some milliseconds after each loop
    std::printf("a x + y on %8zu floats (%s): %.3f ns for each, OpenMP %.3f: %.2f times its time\n", n,
                geom_queue_name(queue), all[0].seconds / (double)n * 1e9, all[1].seconds / (double)n * 1e9,
                all[0].seconds / all[1].seconds);
    must(geom_queue_destroy(queue));
}

// The median, since the best would hide the cost of waking a thread.
void latency(geom_queue *queue, size_t items)
{
    std::vector<double> times(10001);
    for (double &time : times) {
        const double start = now();
        must(GEOM_LAUNCH(queue, nothing, geom_range1(items), 0, nullptr));
        must(geom_queue_synchronize(queue));
        time = now() - start;
    }
    std::sort(times.begin(), times.end());
    std::printf("an empty kernel of %zu items, launched and waited for: median %.1f us, 9 in 10 within %.1f us\n",
                items, times[times.size() / 2] * 1e6, times[times.size() * 9 / 10] * 1e6);
}

void idleness()
{
    const std::clock_t start = std::clock();
    std::this_thread::sleep_for(std::chrono::milliseconds(500));
    std::printf("an idle queue and pool: %.3f%% of one CPU\n",
                100 * (double)(std::clock() - start) / CLOCKS_PER_SEC / 0.5);
}

} // namespace

int main(int argc, char **argv)
{
    const double seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1;
    geom_queue *queue = nullptr;
    must(geom_queue_create_cpu(0, &queue));
    std::printf("\nKernels on a queue (%s)\n\n", geom_queue_name(queue));
    latency(queue, 1);
    latency(queue, 100000);
    idleness();
    must(geom_queue_destroy(queue));
    for (size_t n : {1000000u, 32000000u})
        for (int threads : {1, (int)std::thread::hardware_concurrency()})
            stream(n, threads, 2 * seconds);
    return 0;
}
