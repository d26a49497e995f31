// Searches on the GPU beside all the host's cores, on the scenes of the host's benchmarks. The two must agree to the
// bit.
#include "search_scenes.hpp"

namespace
{

constexpr size_t COUNT = 1000000, WIDTH = 1024, K = 16, MOST_LISTED = 64 * COUNT;
constexpr size_t INDEX_BYTES = MOST_LISTED * sizeof(int64_t), NUMBER_BYTES = K * COUNT * sizeof(float);
double seconds = 1;

// A queue, with its own copy of the scene.
struct Side {
    geom_queue *queue;
    std::vector<void *> arrays = {};
    geom_cloud3f cloud = {};
    geom_mesh3f mesh = {};
    int64_t *indices = room<int64_t>(MOST_LISTED), *offsets = room<int64_t>(COUNT + 1);
    float *numbers = room<float>(K * COUNT);

    template <typename Element>
    Element *room(size_t count)
    {
        must(geom_malloc(queue, count * sizeof(Element), &arrays.emplace_back()));
        return static_cast<Element *>(arrays.back());
    }

    void close()
    {
        must(geom_cloud3f_destroy(queue, &cloud));
        must(geom_mesh3f_destroy(queue, &mesh));
        for (void *array : arrays)
            must(geom_free(queue, array));
        must(geom_queue_destroy(queue));
    }

    std::vector<char> answers() const
    {
        std::vector<char> bytes(INDEX_BYTES + NUMBER_BYTES);
        must(geom_copy(queue, bytes.data(), indices, INDEX_BYTES));
        must(geom_copy(queue, &bytes[INDEX_BYTES], numbers, NUMBER_BYTES));
        must(geom_queue_synchronize(queue));
        return bytes;
    }
};

Side *gpu, *host;

template <typename Element>
struct OnBoth {
    const std::vector<Element> values;
    Element *const on_gpu = gpu->room<Element>(values.size());

    explicit OnBoth(std::vector<Element> own) : values(std::move(own))
    {
        must(geom_copy(gpu->queue, on_gpu, values.data(), values.size() * sizeof(Element)));
    }
    const Element *on(const Side &side) const
    {
        return &side == gpu ? on_gpu : values.data();
    }
};

// Each call is waited for, so the time has all that the host does for it.
void row(const char *what, size_t items, const std::function<geom_status(Side &)> &submit)
{
    const auto runner = [&](Side &side) {
        must(geom_fill(side.queue, side.indices, 0, INDEX_BYTES));
        must(geom_fill(side.queue, side.numbers, 0, NUMBER_BYTES));
        return [&] {
            must(submit(side));
            must(geom_queue_synchronize(side.queue));
        };
    };
    std::vector<Contender> both = {{"", runner(*gpu)}, {"", runner(*host)}};
    race(both, seconds);
    std::printf("%-36s %9.2f %9.2f %7.1f\n", what, 1e9 * both[0].seconds / double(items),
                1e9 * both[1].seconds / double(items), both[1].seconds / both[0].seconds);
    if (gpu->answers() != host->answers()) {
        std::fprintf(stderr, "%s: the GPU's answers are not the host's\n", what);
        std::exit(EXIT_FAILURE);
    }
}

void time_cloud(const Surface &surface)
{
    const OnBoth points(points_on(surface, COUNT, 1)), queries(points_on(surface, COUNT, 2));
    print_heading("A cloud, ns for each point or query", "GPU", "host");
    row("build", COUNT, [&](Side &side) {
        must(geom_cloud3f_destroy(side.queue, &side.cloud));
        return geom_cloud3f_create(side.queue, COUNT, points.on(side), &side.cloud);
    });
    row("refit", COUNT, [&](Side &side) { return geom_cloud3f_refit(side.queue, &side.cloud, points.on(side)); });
    for (const size_t k : {size_t(1), K})
        row(("nearest " + std::to_string(k)).c_str(), COUNT, [&](Side &side) {
            return geom_batch_cloud3f_nearest(side.queue, COUNT, &side.cloud, queries.on(side), k, INFINITY,
                                              side.indices, side.numbers);
        });
    double mean_square = 0;
    for (size_t i = 0; i < COUNT; i++)
        mean_square += std::pow(host->numbers[i * K + K - 1], 2) / COUNT;
    const float radius = float(std::sqrt(mean_square * 30 / K));
    row("within a radius that holds 30", COUNT, [&](Side &side) {
        must(geom_batch_cloud3f_count_within(side.queue, COUNT, &side.cloud, queries.on(side), radius, side.offsets));
        return geom_batch_cloud3f_within(side.queue, COUNT, &side.cloud, queries.on(side), radius, side.offsets,
                                         side.indices);
    });
}

void time_rays(const char *what, const OnBoth<geom_ray3f> &rays)
{
    row(what, rays.values.size(), [&](Side &side) {
        return geom_batch_mesh3f_first_hit(side.queue, rays.values.size(), &side.mesh, rays.on(side), 0, INFINITY,
                                           side.indices, (geom_hit3f *)side.numbers);
    });
}

void time_mesh(const Surface &surface)
{
    geom_box3f box;
    must(geom_batch_point3f_bounds(nullptr, surface.vertices.size(), surface.vertices.data(), &box));
    const OnBoth vertices(surface.vertices), points(points_in(box, COUNT, 1));
    const OnBoth faces(surface.faces);
    print_heading("A mesh, ns for each face or query", "GPU", "host");
    row("build", surface.faces.size(), [&](Side &side) {
        must(geom_mesh3f_destroy(side.queue, &side.mesh));
        return geom_mesh3f_create(side.queue, surface.faces.size(), surface.vertices.size(), vertices.on(side),
                                  (const int64_t *)faces.on(side), &side.mesh);
    });
    row("closest point", COUNT, [&](Side &side) {
        return geom_batch_mesh3f_closest_point(side.queue, COUNT, &side.mesh, points.on(side), INFINITY, side.indices,
                                               (geom_point3f *)side.numbers);
    });
    row("signed distance", COUNT, [&](Side &side) {
        return geom_batch_mesh3f_signed_distance(side.queue, COUNT, &side.mesh, points.on(side), side.numbers);
    });
    time_rays("random rays", OnBoth(random_rays(box, COUNT)));
    time_rays("camera rays", OnBoth(camera_rays(box, WIDTH)));
}

} // namespace

int main(int argc, char **argv)
{
    seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1;
    geom_queue *queues[2] = {};
    must(geom_queue_create_cuda(0, &queues[0]));
    must(geom_queue_create_cpu(0, &queues[1]));
    Side sides[] = {{queues[0]}, {queues[1]}};
    gpu = &sides[0];
    host = &sides[1];
    std::printf("Searches on %s, and on %s\n", geom_queue_name(gpu->queue), geom_queue_name(host->queue));
    const Surface surface = load_surface(argc, argv);
    time_cloud(surface);
    time_mesh(subdivided(surface));
    std::printf("\n");
    for (Side &side : sides)
        side.close();
}
