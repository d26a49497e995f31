// How batches gain from threads. The argument is the seconds to spend on each row.
#include "race.hpp"

#include <geom/batch.h>

#include <random>

namespace
{

constexpr size_t n = 4000000;

template <typename Real, typename Input, typename Output>
void compare(const char *name, geom_status (*batch)(geom_queue *, size_t, const Input *, Output *), double seconds)
{
    std::vector<Real> inputs(n * sizeof(Input) / sizeof(Real));
    std::vector<Output> outputs(n);
    std::mt19937_64 random(1);
    std::generate(inputs.begin(), inputs.end(), [&] { return std::uniform_real_distribution<Real>(-1, 1)(random); });

    geom_queue *queues[2] = {};
    std::vector<Contender> all;
    for (int i = 0; i < 2; i++) {
        must(geom_queue_create_cpu(i + 1, &queues[i]));
        all.push_back({geom_queue_name(queues[i]), [&, i] {
                           must(batch(queues[i], n, (const Input *)inputs.data(), outputs.data()));
                           must(geom_queue_synchronize(queues[i]));
                       }});
    }
    race(all, seconds);
    std::printf("%-17s %5.2f (%s) %5.2f (%s): %.2f times as fast\n", name, all[0].seconds / n * 1e9, all[0].name,
                all[1].seconds / n * 1e9, all[1].name, all[0].seconds / all[1].seconds);
    for (geom_queue *queue : queues)
        must(geom_queue_destroy(queue));
}

} // namespace

int main(int argc, char **argv)
{
    const double seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1;
    std::printf("\nThreads on %zu elements, in ns for each\n\n", n);
    compare<float>("eigen float", geom_batch_sym3f_eigen, 2 * seconds);
    compare<double>("eigen double", geom_batch_sym3d_eigen, 2 * seconds);
    compare<float>("covariance float", geom_batch_point3f_covariance, seconds);
    compare<double>("covariance double", geom_batch_point3d_covariance, seconds);
    return 0;
}
