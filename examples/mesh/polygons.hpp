// Reads the polygons of an OBJ, PLY, STL or OFF file.
#ifndef MESH_POLYGONS_HPP
#define MESH_POLYGONS_HPP

#include <geom/point.h>

#include <string>
#include <vector>

using Polygon = std::vector<size_t>;

struct Polygons {
    std::vector<geom_point3d> vertices;
    std::vector<Polygon> faces;
};

// The ending is in lower case, with its dot. It throws a std::exception that names the cause.
Polygons parse_polygons(const std::string &ending, std::string bytes);

#endif
