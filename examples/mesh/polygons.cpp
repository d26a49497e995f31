// CGAL reads these formats, because it keeps doubles: in floats, a survey's points would merge. What is done here first
// keeps it from misreading a file in silence.
#include "polygons.hpp"

#include <CGAL/Simple_cartesian.h>

#include <CGAL/IO/polygon_soup_io.h>

#include <sstream>

namespace
{

using Points = std::vector<CGAL::Simple_cartesian<double>::Point_3>;

// CGAL prints its causes, and notes that are of no use here.
struct Capture {
    std::ostringstream causes, notes;
    std::streambuf *errors = std::cerr.rdbuf(causes.rdbuf()), *output = std::cout.rdbuf(notes.rdbuf());

    ~Capture()
    {
        std::cerr.rdbuf(errors);
        std::cout.rdbuf(output);
    }
};

// CGAL would take a text for binary unless its first word is "solid".
bool is_binary_stl(const std::string &bytes)
{
    uint32_t count = 0;
    if (bytes.size() >= 84)
        std::memcpy(&count, &bytes[80], sizeof count);
    const bool is_whole = bytes.size() == 84 + 50 * size_t(count);
    if (!is_whole && bytes.find('\0') != std::string::npos)
        throw std::runtime_error("its length does not suit its count of " + std::to_string(count) + " triangles");
    return is_whole;
}

// CGAL would pass over a corner after a tab, and refuse a loose edge, which is no part of the surface.
std::string plain_obj(std::string text)
{
    std::replace(text.begin(), text.end(), '\t', ' ');
    for (size_t at = 0; (at = text.find("\nl ", at)) != std::string::npos;)
        text[++at] = '#';
    return text;
}

// CGAL would take a missing coordinate for 0, and round a text to the type that it declares.
std::string checked_ply(const std::string &bytes)
{
    const size_t end = std::min(bytes.find("end_header"), bytes.size());
    std::istringstream lines(bytes.substr(0, end));
    std::string header, format, element, axes;
    for (std::string line; std::getline(lines, line); header += line + '\n') {
        std::string keyword, first, second;
        std::istringstream(line) >> keyword >> first >> second;
        format = keyword == "format" ? first : format;
        element = keyword == "element" ? first : element;
        if (keyword == "property" && element.empty())
            throw std::runtime_error("a property comes before any element");
        if (keyword != "property" || element.rfind("vert", 0) != 0 || (second != "x" && second != "y" && second != "z"))
            continue;
        axes += second;
        if (format == "ascii")
            line = "property double " + second;
        else if (first.rfind("float", 0) != 0 && first != "double")
            throw std::runtime_error("its coordinates are of type " + first + ", not float or double");
    }
    std::sort(axes.begin(), axes.end());
    if (axes != "xyz")
        throw std::runtime_error("its vertices need the properties x, y and z, in lower case");
    return header + bytes.substr(end);
}

bool read_with_cgal(const std::string &ending, std::string bytes, Points &points, std::vector<Polygon> &faces)
{
    const auto verbose = CGAL::parameters::verbose(true);
    const bool is_binary = ending == ".stl" && is_binary_stl(bytes);
    if (!is_binary && bytes.rfind("\xef\xbb\xbf", 0) == 0)
        bytes.erase(0, 3);
    std::istringstream stream(ending == ".obj" ? plain_obj(bytes) : ending == ".ply" ? checked_ply(bytes) : bytes);
    if (ending == ".stl")
        return is_binary ? CGAL::IO::internal::parse_binary_STL(stream, points, faces, true)
                         : CGAL::IO::internal::parse_ASCII_STL(stream, points, faces, true);
    if (ending != ".ply")
        return ending == ".obj" ? CGAL::IO::read_OBJ(stream, points, faces, verbose)
                                : CGAL::IO::read_OFF(stream, points, faces, verbose);
    if (!CGAL::IO::read_PLY(stream, points, faces, verbose))
        return false;
    if (std::string rest; stream >> rest)
        throw std::runtime_error("it holds more than its header counts");
    return true;
}

} // namespace

Polygons parse_polygons(const std::string &ending, std::string bytes)
{
    Points points;
    Polygons read;
    if (Capture capture; !read_with_cgal(ending, std::move(bytes), points, read.faces)) {
        std::string cause = capture.causes.str();
        cause.erase(cause.find_last_not_of('\n') + 1);
        throw std::runtime_error(cause.empty() ? "it is cut short, or has something else where a number belongs"
                                               : cause);
    }
    for (const auto &p : points)
        read.vertices.push_back(geom_point3d_make(p.x(), p.y(), p.z()));
    return read;
}
