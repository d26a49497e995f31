// Searches among a million points, beside nanoflann: shuffled, sorted, on two threads, at ten times the size, and on
// hard input.
#include "search_scenes.hpp"

#include <nanoflann.hpp>

#include <numeric>

namespace
{

constexpr size_t COUNT = 1000000, PEER_QUERIES = COUNT / 10, K = 16;
double seconds = 1;

struct Adaptor {
    const Points &points;
    size_t kdtree_get_point_count() const
    {
        return points.size();
    }
    float kdtree_get_pt(size_t i, size_t axis) const
    {
        return points[i].c[axis];
    }
    template <class Box>
    bool kdtree_get_bbox(Box &) const
    {
        return false;
    }
};

using PeerTree = nanoflann::KDTreeSingleIndexAdaptor<nanoflann::L2_Simple_Adaptor<float, Adaptor>, Adaptor, 3>;

struct Search {
    Queue queue;
    Points points, queries;
    geom_cloud3f cloud = {};
    std::vector<int64_t> indices, offsets;
    std::vector<float> distances;

    Search(int threads, Points own_points, Points own_queries)
        : queue(threads), points(std::move(own_points)), queries(std::move(own_queries))
    {
        build();
    }
    ~Search()
    {
        geom_cloud3f_destroy(queue.handle, &cloud);
    }

    void build()
    {
        must(geom_cloud3f_destroy(queue.handle, &cloud));
        must(geom_cloud3f_create(queue.handle, points.size(), points.data(), &cloud));
    }

    void make_room(size_t count)
    {
        indices.resize(std::max(indices.size(), count));
        distances.resize(indices.size());
    }

    void nearest(size_t k)
    {
        make_room(queries.size() * k);
        queue.finish(geom_batch_cloud3f_nearest(queue.handle, queries.size(), &cloud, queries.data(), k, INFINITY,
                                                indices.data(), distances.data()));
    }

    void within(float radius)
    {
        offsets.resize(queries.size() + 1);
        queue.finish(geom_batch_cloud3f_count_within(queue.handle, queries.size(), &cloud, queries.data(), radius,
                                                     offsets.data()));
        make_room(size_t(offsets.back()));
        queue.finish(geom_batch_cloud3f_within(queue.handle, queries.size(), &cloud, queries.data(), radius,
                                               offsets.data(), indices.data()));
    }
};

// In the order of the leaves, which is Morton's.
Points sorted(const Points &points)
{
    const Search search(1, points, {});
    std::vector<int64_t> order(points.size());
    geom_cloud3f_within(&search.cloud, points[0], INFINITY, order.size(), order.data());
    Points result;
    result.reserve(points.size());
    for (const int64_t i : order)
        result.push_back(points[size_t(i)]);
    return result;
}

// The peer's time for a query does not depend on how many there are, so it gets a tenth of them.
void race_peer(Search &ours, bool is_sorted)
{
    const Adaptor adaptor = {ours.points};
    PeerTree peer(3, adaptor, nanoflann::KDTreeSingleIndexAdaptorParams(16));
    std::vector<uint32_t> found(PEER_QUERIES * K);
    std::vector<float> squares(found.size());
    const auto peer_nearest = [&](size_t k) {
        for (size_t i = 0; i < PEER_QUERIES; i++)
            peer.knnSearch(ours.queries[i].c, k, &found[i * k], &squares[i * k]);
    };
    compare(
        is_sorted ? "nearest 16, sorted input" : "nearest 16", COUNT, seconds, [&] { ours.nearest(K); },
        [&] { peer_nearest(K); }, PEER_QUERIES);
    for (size_t i = 0; i < found.size(); i++) {
        if (std::fabs(ours.distances[i] - std::sqrt(squares[i])) > 1e-5f * ours.distances[i]) {
            std::fprintf(stderr, "nanoflann finds another neighbour for query %zu\n", i / K);
            std::exit(EXIT_FAILURE);
        }
    }
    if (is_sorted)
        return;

    double mean_square = 0;
    for (size_t i = 0; i < PEER_QUERIES; i++)
        mean_square += double(squares[i * K + K - 1]) / PEER_QUERIES;
    const float radius = float(std::sqrt(mean_square * 30 / K));
    compare(
        "nearest 1", COUNT, seconds, [&] { ours.nearest(1); }, [&] { peer_nearest(1); }, PEER_QUERIES);
    const auto one_by_one = [&] {
        for (size_t i = 0; i < PEER_QUERIES; i++)
            geom_cloud3f_nearest(&ours.cloud, ours.queries[i], 1, INFINITY, &ours.indices[i], &ours.distances[i]);
    };
    compare("nearest 1, one query at a time", PEER_QUERIES, seconds, one_by_one, [&] { peer_nearest(1); });
    std::vector<std::pair<uint32_t, float>> list;
    const auto peer_within = [&] {
        for (size_t i = 0; i < PEER_QUERIES; i++)
            peer.radiusSearch(ours.queries[i].c, radius * radius, list, nanoflann::SearchParams(32, 0, false));
    };
    compare(
        "within a radius that holds 30", COUNT, seconds, [&] { ours.within(radius); }, peer_within, PEER_QUERIES);
    compare(
        "build", COUNT, seconds, [&] { ours.build(); }, [&] { peer.buildIndex(); });
}

void race_self(const std::string &what, Search &first, Search &second)
{
    compare((what + ": build").c_str(), first.points.size(), seconds, [&] { first.build(); }, [&] { second.build(); },
            second.points.size());
    compare((what + ": nearest 16").c_str(), first.queries.size(), seconds, [&] { first.nearest(K); },
            [&] { second.nearest(K); }, second.queries.size());
}

void race_hard_input(const Points &points)
{
    Search usual(1, points, points);
    const auto race_changed = [&](const char *what, size_t step,
                                  const std::function<geom_point3f(geom_point3f)> &change) {
        Points changed = points;
        for (size_t i = 0; i < changed.size(); i += step)
            changed[i] = change(changed[i]);
        Search hard(1, changed, changed);
        race_self(what, usual, hard);
    };
    race_changed("a far outlier", COUNT, [](geom_point3f) { return geom_point3f_make(1e15f, -1e15f, 1e15f); });
    race_changed("a tenth are copies", 10, [&](geom_point3f) { return points[1]; });
    race_changed("all are copies", 1, [&](geom_point3f) { return points[1]; });
    race_changed("a tenth are NaN", 10, [](geom_point3f) { return geom_point3f_make(NAN, 0, 0); });
    race_changed("on a line", 1, [](geom_point3f p) { return geom_point3f_make(p.c[0], 2 * p.c[0], 0); });
    int next = 0;
    race_changed("a lattice", 1, [&](geom_point3f) {
        const int place = int(int64_t(next++) * 7919 % int(COUNT)), row = place / 100, plane = row / 100;
        return geom_point3f_make(float(place % 100), float(row % 100), float(plane));
    });
}

} // namespace

int main(int argc, char **argv)
try {
    seconds = argc > 1 ? std::strtod(argv[1], nullptr) : 1;
    const Surface surface = load_surface(argc, argv);
    const Points points = points_on(surface, COUNT, 1), queries = points_on(surface, COUNT, 2);
    Search ours(1, points, queries);
    print_heading("A cloud, ns for each point or query", "libgeom", "nanoflann");
    race_peer(ours, false);
    {
        Search in_order(1, sorted(points), sorted(queries));
        race_peer(in_order, true);
    }
    const size_t node_bytes =
        size_t(ours.cloud.detail.level_ends[GEOM_DETAIL_TREE_DEPTH - 1]) * sizeof(geom_tree3f_detail_node);
    std::printf("%.1f bytes for each point\n",
                double(sizeof(geom_point3f) + sizeof(int32_t)) + double(node_bytes) / COUNT);

    print_heading("Two threads", "two", "one");
    {
        Search on_two(2, points, queries);
        race_self("a million", on_two, ours);
    }
    print_heading("Other input", "usual", "other");
    race_hard_input(points);
    Search larger(1, points_on(surface, 10 * COUNT, 3), points_on(surface, 10 * COUNT, 4));
    race_self("ten million", ours, larger);
} catch (const std::exception &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return EXIT_FAILURE;
}
