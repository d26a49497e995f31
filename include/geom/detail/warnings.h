/* The headers are C that compares reals exactly and declares functions again, and their local names can't avoid a
 * user's globals. The warnings about those are off between these two macros, and as the user set them everywhere else.
 */
#ifndef GEOM_DETAIL_WARNINGS_H
#define GEOM_DETAIL_WARNINGS_H

/* The library's own build defines this, to hear of one local that hides another. */
#ifdef GEOM_DETAIL_KEEP_WARNINGS
#define GEOM_DETAIL_BEGIN_QUIET
#define GEOM_DETAIL_END_QUIET
#elif defined(__GNUC__) || defined(__clang__)
#ifdef __cplusplus
#define GEOM_DETAIL_ALLOW_CASTS _Pragma("GCC diagnostic ignored \"-Wold-style-cast\"")
#else
#define GEOM_DETAIL_ALLOW_CASTS
#endif
/* clang-format off */
#define GEOM_DETAIL_BEGIN_QUIET \
    _Pragma("GCC diagnostic push") \
    _Pragma("GCC diagnostic ignored \"-Wfloat-equal\"") \
    _Pragma("GCC diagnostic ignored \"-Wshadow\"") \
    _Pragma("GCC diagnostic ignored \"-Wredundant-decls\"") \
    GEOM_DETAIL_ALLOW_CASTS
/* clang-format on */
#define GEOM_DETAIL_END_QUIET _Pragma("GCC diagnostic pop")
#else
#define GEOM_DETAIL_BEGIN_QUIET
#define GEOM_DETAIL_END_QUIET
#endif

/* A template that hands a user's constant on to a float parameter no longer knows that it is one. */
#if (defined(__GNUC__) || defined(__clang__)) && !defined(GEOM_DETAIL_KEEP_WARNINGS)
/* clang-format off */
#define GEOM_DETAIL_BEGIN_FORWARDING \
    GEOM_DETAIL_BEGIN_QUIET \
    _Pragma("GCC diagnostic ignored \"-Wconversion\"") \
    _Pragma("GCC diagnostic ignored \"-Wfloat-conversion\"") \
    _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"")
/* clang-format on */
#else
#define GEOM_DETAIL_BEGIN_FORWARDING
#endif

/* For the macros that expand in a user's code. */
#ifdef __cplusplus
#define GEOM_DETAIL_CAST(type, value) static_cast<type>(value)
#else
#define GEOM_DETAIL_CAST(type, value) ((type)(value))
#endif

#endif
