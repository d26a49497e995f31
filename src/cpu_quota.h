/* The CPU quota of the process's control groups, as a container or a service has on Linux. */
#ifndef GEOM_SRC_CPU_QUOTA_H
#define GEOM_SRC_CPU_QUOTA_H

/* The lesser of `processors` and the tightest quota, rounded up. What can't be read sets no limit. */
int geom_detail_limit_to_cpu_quota(int processors);

#endif
