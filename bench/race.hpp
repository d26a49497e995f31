// Times contenders in interleaved rounds and keeps each one's best, which is the least disturbed by other load.
#ifndef BENCH_RACE_HPP
#define BENCH_RACE_HPP

#include <geom/status.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

struct Contender {
    const char *name;
    std::function<void()> run;
    double seconds = 1e30; // of its best run
};

inline double now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// A turn must be long enough for a contender to warm its caches.
inline void race(std::vector<Contender> &contenders, double seconds, double turn = 0.005)
{
    const double end = now() + seconds;
    for (int round = 0; round < 3 || now() < end; round++) {
        for (Contender &contender : contenders) {
            const double turn_end = now() + turn;
            do {
                const double start = now();
                contender.run();
                contender.seconds = std::min(contender.seconds, now() - start);
            } while (now() < turn_end);
        }
    }
}

inline void must(geom_status status)
{
    if (status == GEOM_OK)
        return;
    std::fprintf(stderr, "%s\n", geom_last_error());
    std::exit(EXIT_FAILURE);
}

#endif
