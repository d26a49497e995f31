// The surface that the searches are timed on.
#ifndef BENCH_SEARCH_SCENES_HPP
#define BENCH_SEARCH_SCENES_HPP

#include "race.hpp"

#include <geom/batch.h>
#include <geom/search.h>

#include <array>
#include <cmath>
#include <fstream>
#include <random>
#include <string>

using Points = std::vector<geom_point3f>;

struct Surface {
    Points vertices;
    std::vector<std::array<int64_t, 3>> faces;

    geom_triangle3f triangle(size_t face) const
    {
        const auto &[a, b, c] = faces[face];
        return {{vertices[size_t(a)], vertices[size_t(b)], vertices[size_t(c)]}};
    }
};

inline Surface knobbly_ring()
{
    constexpr int64_t AROUND = 300, ACROSS = 100;
    Surface ring;
    for (int64_t i = 0; i < AROUND; i++) {
        for (int64_t j = 0; j < ACROSS; j++) {
            const double u = 2 * M_PI * double(i) / AROUND, v = 2 * M_PI * double(j) / ACROSS;
            const double tube = 0.3 + 0.05 * std::sin(7 * u) * std::cos(3 * v), out = 1 + tube * std::cos(v);
            ring.vertices.push_back(
                geom_point3d_to_float({{out * std::cos(u), out * std::sin(u), tube * std::sin(v)}}));
            const auto at = [&](int64_t di, int64_t dj) { return (i + di) % AROUND * ACROSS + (j + dj) % ACROSS; };
            ring.faces.push_back({at(0, 0), at(1, 0), at(1, 1)});
            ring.faces.push_back({at(0, 0), at(1, 1), at(0, 1)});
        }
    }
    return ring;
}

// The hammer of doc/accuracy.md, if the second argument names its folder.
inline Surface load_surface(int argc, char **argv)
{
    const std::string stem = std::string(argc > 2 ? argv[2] : ".") + "/hammer";
    std::ifstream vertices(stem + ".xyz"), faces(stem + ".faces");
    Surface hammer;
    for (geom_point3f p; vertices >> p.c[0] >> p.c[1] >> p.c[2];)
        hammer.vertices.push_back(p);
    for (std::array<int64_t, 3> face; faces >> face[0] >> face[1] >> face[2];)
        hammer.faces.push_back(face);
    if (hammer.faces.empty())
        std::printf("There is no %s.faces, so a ring stands in for the scan.\n", stem.c_str());
    return hammer.faces.empty() ? knobbly_ring() : hammer;
}

// Evenly spread, in no order.
inline Points points_on(const Surface &surface, size_t count, unsigned seed)
{
    std::vector<float> areas;
    areas.reserve(surface.faces.size());
    for (size_t face = 0; face < surface.faces.size(); face++)
        areas.push_back(geom_triangle3f_area(surface.triangle(face)));
    std::mt19937 random(seed);
    std::discrete_distribution<size_t> pick(areas.begin(), areas.end());
    std::uniform_real_distribution<float> fraction;
    Points points(count);
    for (geom_point3f &p : points) {
        const geom_triangle3f face = surface.triangle(pick(random));
        const geom_point3f on_edge = geom_point3f_lerp(face.vertex[1], face.vertex[2], fraction(random));
        p = geom_point3f_lerp(face.vertex[0], on_edge, std::sqrt(fraction(random)));
    }
    return points;
}

struct Queue {
    geom_queue *handle = nullptr;

    explicit Queue(int threads)
    {
        must(geom_queue_create_cpu(threads, &handle));
    }
    ~Queue()
    {
        geom_queue_destroy(handle);
    }
    Queue(const Queue &) = delete;
    Queue &operator=(const Queue &) = delete;

    void finish(geom_status submitted) const
    {
        must(submitted);
        must(geom_queue_synchronize(handle));
    }
};

// Prints each one's time for an item, and the second's over the first's.
inline void compare(const char *what, size_t items, double seconds, std::function<void()> first,
                    std::function<void()> second, size_t second_items = 0)
{
    std::vector<Contender> both = {{"", std::move(first)}, {"", std::move(second)}};
    race(both, seconds);
    const double ours = both[0].seconds / double(items),
                 theirs = both[1].seconds / double(second_items != 0 ? second_items : items);
    std::printf("%-36s %9.1f %9.1f %7.2f\n", what, 1e9 * ours, 1e9 * theirs, theirs / ours);
    std::fflush(stdout);
}

inline void print_heading(const char *title, const char *first, const char *second)
{
    std::printf("\n%-36s %9s %9s %7s\n", title, first, second, "ratio");
}

#endif
