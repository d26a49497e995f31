// From a file of polygons to a surface of triangles.
#include "mesh_files.h"
#include "polygons.hpp"

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstring>
#include <fstream>

namespace
{

Polygons read_polygons(const char *path)
{
    std::string ending = strrchr(path, '.');
    std::transform(ending.begin(), ending.end(), ending.begin(), [](unsigned char letter) { return tolower(letter); });
    std::ifstream file(path, std::ios::binary);
    if (!file)
        fail("%s: %s", path, strerror(errno));
    try {
        return parse_polygons(ending, std::string(std::istreambuf_iterator<char>(file), {}));
    } catch (const std::exception &error) {
        fail("%s: cannot read it: %s", path, error.what());
    }
}

// The first corner from which a fan of triangles covers the polygon once, or else its number of corners.
size_t find_apex(const geom_point3d *vertices, const Polygon &polygon)
{
    const size_t corners = polygon.size();
    const auto part = [&](size_t apex, size_t k) {
        return geom_triangle3d_make(vertices[polygon[apex]], vertices[polygon[(apex + k) % corners]],
                                    vertices[polygon[(apex + k + 1) % corners]]);
    };
    const auto area = [&](size_t apex, size_t k) {
        return geom_vector3d_scale(geom_triangle3d_normal(part(apex, k)), geom_triangle3d_area(part(apex, k)));
    };
    geom_vector3d whole = geom_vector3d_zero();
    for (size_t k = 1; k + 1 < corners; k++)
        whole = geom_vector3d_add(whole, area(0, k));
    const geom_vector3d normal = geom_vector3d_normalize(whole);
    for (size_t apex = 0; apex < corners; apex++) {
        size_t k = 1;
        while (k + 1 < corners && !(geom_vector3d_dot(area(apex, k), normal) < -1e-6 * geom_vector3d_norm(whole)))
            k++;
        if (k + 1 == corners)
            return apex;
    }
    return corners;
}

void add_polygon(const char *path, size_t number, const Polygon &polygon, surface &read)
{
    if (polygon.size() < 3)
        fail("%s: face %zu, counted from 1, has fewer than three corners", path, number);
    if (*std::max_element(polygon.begin(), polygon.end()) >= read.vertex_count)
        fail("%s: face %zu, counted from 1, has a vertex number out of range", path, number);
    const size_t apex = polygon.size() == 3 ? 0 : find_apex(read.vertices, polygon);
    if (apex == polygon.size())
        fail("%s: face %zu, counted from 1, is too concave to cut up; save the mesh as triangles", path, number);
    for (size_t k = 1; k + 1 < polygon.size(); k++, read.face_count++)
        for (size_t corner = 0; corner < 3; corner++)
            read.faces[3 * read.face_count + corner] =
                int64_t(polygon[(apex + (corner == 0 ? 0 : k + corner - 1)) % polygon.size()]);
}

} // namespace

surface read_model(const char *path)
{
    const auto [points, polygons] = read_polygons(path);
    if (points.empty())
        fail("%s: it has no vertices", path);

    size_t corners = 1;
    for (const Polygon &polygon : polygons)
        corners += 3 * (std::max<size_t>(polygon.size(), 2) - 2);
    surface read = {static_cast<geom_point3d *>(resize(nullptr, points.size() * sizeof(geom_point3d))),
                    static_cast<int64_t *>(resize(nullptr, corners * sizeof(int64_t))), 0, 0};
    for (const geom_point3d p : points) {
        read.vertices[read.vertex_count++] = p;
        if (!std::isfinite(p.c[0]) || !std::isfinite(p.c[1]) || !std::isfinite(p.c[2]))
            fail("%s: vertex %zu, counted from 1, is not finite", path, read.vertex_count);
    }
    for (size_t i = 0; i < polygons.size(); i++)
        add_polygon(path, i + 1, polygons[i], read);
    return read;
}
