// geom.hpp beside the C functions: the same types, and the same bits on the CPU, on packs and under nvcc.
#include <geom/pack.h>

#include <geom/geom.hpp>

#include <cstdio>
#include <cstring>
#include <type_traits>

static_assert(std::is_same_v<geom::tensor<2, float>, geom_tensor2f>);
static_assert(std::is_same_v<geom::quat<double>, geom_quatd>);
static_assert(std::is_same_v<geom::field<1, double>, geom_field1d>);
static_assert(std::is_same_v<geom::svd<3, geom_realdx>, geom_svd3dx>);
static_assert(std::is_same_v<geom::real<const geom_sym3f &>, float>);
static_assert(std::is_same_v<geom::real<geom_sym2fx>, geom_realfx>);
static_assert(std::is_same_v<geom::number<geom_realdx>, double>);
static_assert(geom::dimension<geom_box2d> == 2 && geom::dimension<geom_quatf> == 3);
static_assert(std::is_aggregate_v<geom_tensor3d> && std::is_trivial_v<geom_vector3f> && sizeof(geom_sym3d) == 48);

// A user's own operator outranks the ones that only refuse.
template <class V, std::enable_if_t<std::is_same_v<V, geom_vector2d>, int> = 0>
static double operator*(V a, V b)
{
    return geom_dot(a, b);
}

template <class Tensor>
GEOM_HOST_DEV Tensor templated(Tensor f)
{
    using T = geom::real<Tensor>;
    constexpr int last = geom::dimension<Tensor> - 1;
    auto s = geom_right_cauchy_green(f) - geom::identity<geom::sym<last + 1, T>>();
    auto v = geom::zero<geom::vector<last + 1, T>>();
    v[last] = f(0, last);
    s(last, 0) = (f * v)[0];
    return geom::constant<T>(0.3) * (f * s + s) - geom::outer<Tensor>(v, s * v);
}

#define IN_C(D, P, real)                                                                                               \
    static geom_tensor##D##P in_c(geom_tensor##D##P f)                                                                 \
    {                                                                                                                  \
        geom_sym##D##P s =                                                                                             \
            geom_sym##D##P##_sub(geom_tensor##D##P##_right_cauchy_green(f), geom_sym##D##P##_identity());              \
        geom_vector##D##P v = geom_vector##D##P##_with(geom_vector##D##P##_zero(), D - 1, f.c[0][D - 1]);              \
        s = geom_sym##D##P##_with(s, D - 1, 0, geom_tensor##D##P##_apply(f, v).c[0]);                                  \
        return geom_tensor##D##P##_sub(                                                                                \
            geom_tensor##D##P##_scale(geom_tensor##D##P##_add_sym(geom_tensor##D##P##_multiply_sym(f, s), s),          \
                                      static_cast<real>(0.3)),                                                         \
            geom_tensor##D##P##_outer(v, geom_sym##D##P##_apply(s, v)));                                               \
    }
IN_C(1, f, float)
IN_C(2, d, double)
IN_C(3, f, float)
IN_C(3, d, double)

enum {
    COUNT = 19
};

template <int D, class T>
struct cases {
    T planes[D * D][COUNT];
    geom::tensor<D, T> results[COUNT];
};

struct all_cases {
    cases<1, float> line;
    cases<2, double> plane;
    cases<3, float> floats;
    cases<3, double> doubles;
};

template <int D, class T>
GEOM_HOST_DEV void one_by_one(cases<D, T> &given, size_t i)
{
    given.results[i] = templated(geom::load<geom::tensor<D, T>>(&given.planes[0][0] + i, COUNT));
}

struct arguments_type {
    all_cases *all;
};

GEOM_KERNEL(each_case, arguments_type, arguments, item)
{
    one_by_one(arguments.all->line, geom_linear_id(item));
    one_by_one(arguments.all->plane, geom_linear_id(item));
    one_by_one(arguments.all->floats, geom_linear_id(item));
    one_by_one(arguments.all->doubles, geom_linear_id(item));
}

GEOM_FLOAT_PACK_KERNEL(each_pack, arguments_type, arguments, items)
{
    using Pack = geom::tensor<3, geom_realfx>;
    cases<3, float> &given = arguments.all->floats;
    geom::write<Pack>(given.results, items, templated(geom::read_planes<Pack>(&given.planes[0][0], COUNT, items)));
}

template <int D, class T>
static void fill(cases<D, T> &given)
{
    for (int k = 0; k < D * D; k++)
        for (int i = 0; i < COUNT; i++)
            given.planes[k][i] = static_cast<T>((k * 7 + i * 3) % 11 - 5) / 7;
}

// Also clears the results, for the next kernel.
template <int D, class T>
static bool has_bits_of_c(cases<D, T> &given)
{
    bool is_same = true;
    for (int i = 0; i < COUNT; i++) {
        geom::tensor<D, T> f;
        for (int k = 0; k < D * D; k++)
            f.c[k / D][k % D] = given.planes[k][i];
        is_same &= given.results[i] == in_c(f);
        given.results[i] = geom::zero<geom::tensor<D, T>>();
    }
    return is_same;
}

// The same text for plain numbers and for packs.
template <class T>
static T root_or_zero(T x)
{
    const T zero = geom::constant<T>(0);
    return geom::select<T>(geom::less<T>(x, zero), zero, geom::sqrt<T>(geom::abs<T>(x)));
}

static bool numbers_and_mixtures_work()
{
    const auto s = geom::make<geom_sym2d>(1, 2, 3);
    auto a = geom::identity<const geom_tensor2d &>();
    a += s;
    a *= s;
    a -= s;
    return a == geom_to_tensor(s) * s && root_or_zero(4.0f) == 2 && root_or_zero(-4.0) == 0 &&
           geom::lane<geom_realdx>(root_or_zero(geom::constant<geom_realdx>(9)), 0) == 3;
}

template <class T>
static bool views_and_batches_work()
{
    using Field = geom::field<2, T>;
    const T data[] = {0, 10, 20, 30};
    const Field field = geom::make<Field>(data, 2, 2);
    const auto s = geom::make<geom::sym<2, T>>(2, 2, 1);
    geom::vector<2, T> values;
    T a[] = {2, 1, 0, 4}, b[] = {4, 8};
    return geom::sample<Field>(&field, GEOM_FILTER_LINEAR, geom::make<geom::point<2, T>>(0.5, 1)) == 25 &&
           geom::batch::eigenvalues<geom::sym<2, T>>(nullptr, 1, &s, &values) == GEOM_OK && values[1] == 3 &&
           geom::solve<T>(2, a, b) && b[0] == 1 && b[1] == 2;
}

static bool failed(geom_status status)
{
    if (status != GEOM_OK)
        std::fprintf(stderr, "%s\n", geom_last_error());
    return status != GEOM_OK;
}

int main()
{
    geom_queue *queue = nullptr;
    void *memory = nullptr;
    if (failed(geom_queue_create_best(&queue)) || failed(geom_malloc_shared(queue, sizeof(all_cases), &memory)))
        return 1;
    const arguments_type arguments = {static_cast<all_cases *>(memory)};
    all_cases &all = *arguments.all;
    fill(all.line), fill(all.plane), fill(all.floats), fill(all.doubles);

    if (failed(GEOM_LAUNCH(queue, each_case, geom_range1(COUNT), arguments, nullptr)) ||
        failed(geom_queue_synchronize(queue)))
        return 1;
    const bool plain =
        has_bits_of_c(all.line) && has_bits_of_c(all.plane) && has_bits_of_c(all.floats) && has_bits_of_c(all.doubles);
    if (failed(GEOM_LAUNCH(queue, each_pack, geom_range1(COUNT), arguments, nullptr)) ||
        failed(geom_queue_synchronize(queue)))
        return 1;
    const bool packs = has_bits_of_c(all.floats);
    const bool views =
        numbers_and_mixtures_work() && views_and_batches_work<float>() && views_and_batches_work<double>();
    const bool own = geom_vector2d{{1, 2}} * geom_vector2d{{3, 4}} == 11;
    std::printf("plain %d, packs %d, views %d, own operator %d\n", plain, packs, views, own);
    return failed(geom_free(queue, memory)) || failed(geom_queue_destroy(queue)) || !(plain && packs && views && own);
}
