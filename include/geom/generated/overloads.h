/* Written by `make api`. */
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_vector1f a, int i) { return geom_vector1f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_with(geom_vector1f a, int i, float x) { return geom_vector1f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_lerp(geom_vector1f a, geom_vector1f b, float t) { return geom_vector1f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_add(geom_vector1f a, geom_vector1f b) { return geom_vector1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_sub(geom_vector1f a, geom_vector1f b) { return geom_vector1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_negate(geom_vector1f a) { return geom_vector1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_scale(geom_vector1f a, float factor) { return geom_vector1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_divide(geom_vector1f a, float divisor) { return geom_vector1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_vector1f a) { return geom_vector1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector1f a, geom_vector1f b) { return geom_vector1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector1f a, float *data, int64_t stride) { return geom_vector1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_vector1f a) { return geom_vector1f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_vector1f a, geom_vector1f b) { return geom_vector1f_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_normalize(geom_vector1f v) { return geom_vector1f_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_angle(geom_vector1f a, geom_vector1f b) { return geom_vector1f_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_vector2f a, int i) { return geom_vector2f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_with(geom_vector2f a, int i, float x) { return geom_vector2f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_lerp(geom_vector2f a, geom_vector2f b, float t) { return geom_vector2f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_add(geom_vector2f a, geom_vector2f b) { return geom_vector2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_sub(geom_vector2f a, geom_vector2f b) { return geom_vector2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_negate(geom_vector2f a) { return geom_vector2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_scale(geom_vector2f a, float factor) { return geom_vector2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_divide(geom_vector2f a, float divisor) { return geom_vector2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_vector2f a) { return geom_vector2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector2f a, geom_vector2f b) { return geom_vector2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector2f a, float *data, int64_t stride) { return geom_vector2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_vector2f a) { return geom_vector2f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_vector2f a, geom_vector2f b) { return geom_vector2f_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_normalize(geom_vector2f v) { return geom_vector2f_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_cross(geom_vector2f a, geom_vector2f b) { return geom_vector2f_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_perpendicular(geom_vector2f v) { return geom_vector2f_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_angle(geom_vector2f a, geom_vector2f b) { return geom_vector2f_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_basis(geom_vector2f v) { return geom_vector2f_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_vector3f a, int i) { return geom_vector3f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_with(geom_vector3f a, int i, float x) { return geom_vector3f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_lerp(geom_vector3f a, geom_vector3f b, float t) { return geom_vector3f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_add(geom_vector3f a, geom_vector3f b) { return geom_vector3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_sub(geom_vector3f a, geom_vector3f b) { return geom_vector3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_negate(geom_vector3f a) { return geom_vector3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_scale(geom_vector3f a, float factor) { return geom_vector3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_divide(geom_vector3f a, float divisor) { return geom_vector3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_vector3f a) { return geom_vector3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector3f a, geom_vector3f b) { return geom_vector3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector3f a, float *data, int64_t stride) { return geom_vector3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_vector3f a) { return geom_vector3f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_vector3f a, geom_vector3f b) { return geom_vector3f_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_normalize(geom_vector3f v) { return geom_vector3f_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_cross(geom_vector3f a, geom_vector3f b) { return geom_vector3f_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_angle(geom_vector3f a, geom_vector3f b) { return geom_vector3f_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_basis(geom_vector3f v) { return geom_vector3f_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_perpendicular(geom_vector3f v) { return geom_vector3f_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_vector1d a, int i) { return geom_vector1d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_with(geom_vector1d a, int i, double x) { return geom_vector1d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_lerp(geom_vector1d a, geom_vector1d b, double t) { return geom_vector1d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_add(geom_vector1d a, geom_vector1d b) { return geom_vector1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_sub(geom_vector1d a, geom_vector1d b) { return geom_vector1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_negate(geom_vector1d a) { return geom_vector1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_scale(geom_vector1d a, double factor) { return geom_vector1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_divide(geom_vector1d a, double divisor) { return geom_vector1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_vector1d a) { return geom_vector1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector1d a, geom_vector1d b) { return geom_vector1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector1d a, double *data, int64_t stride) { return geom_vector1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_to_float(geom_vector1d a) { return geom_vector1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_to_double(geom_vector1f a) { return geom_vector1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_vector1d a) { return geom_vector1d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_vector1d a, geom_vector1d b) { return geom_vector1d_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_normalize(geom_vector1d v) { return geom_vector1d_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_angle(geom_vector1d a, geom_vector1d b) { return geom_vector1d_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_vector2d a, int i) { return geom_vector2d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_with(geom_vector2d a, int i, double x) { return geom_vector2d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_lerp(geom_vector2d a, geom_vector2d b, double t) { return geom_vector2d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_add(geom_vector2d a, geom_vector2d b) { return geom_vector2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_sub(geom_vector2d a, geom_vector2d b) { return geom_vector2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_negate(geom_vector2d a) { return geom_vector2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_scale(geom_vector2d a, double factor) { return geom_vector2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_divide(geom_vector2d a, double divisor) { return geom_vector2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_vector2d a) { return geom_vector2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector2d a, geom_vector2d b) { return geom_vector2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector2d a, double *data, int64_t stride) { return geom_vector2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_to_float(geom_vector2d a) { return geom_vector2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_to_double(geom_vector2f a) { return geom_vector2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_vector2d a) { return geom_vector2d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_vector2d a, geom_vector2d b) { return geom_vector2d_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_normalize(geom_vector2d v) { return geom_vector2d_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_cross(geom_vector2d a, geom_vector2d b) { return geom_vector2d_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_perpendicular(geom_vector2d v) { return geom_vector2d_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_angle(geom_vector2d a, geom_vector2d b) { return geom_vector2d_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_basis(geom_vector2d v) { return geom_vector2d_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_vector3d a, int i) { return geom_vector3d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_with(geom_vector3d a, int i, double x) { return geom_vector3d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_lerp(geom_vector3d a, geom_vector3d b, double t) { return geom_vector3d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_add(geom_vector3d a, geom_vector3d b) { return geom_vector3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_sub(geom_vector3d a, geom_vector3d b) { return geom_vector3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_negate(geom_vector3d a) { return geom_vector3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_scale(geom_vector3d a, double factor) { return geom_vector3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_divide(geom_vector3d a, double divisor) { return geom_vector3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_vector3d a) { return geom_vector3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_vector3d a, geom_vector3d b) { return geom_vector3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector3d a, double *data, int64_t stride) { return geom_vector3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_to_float(geom_vector3d a) { return geom_vector3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_to_double(geom_vector3f a) { return geom_vector3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_vector3d a) { return geom_vector3d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_vector3d a, geom_vector3d b) { return geom_vector3d_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_normalize(geom_vector3d v) { return geom_vector3d_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_cross(geom_vector3d a, geom_vector3d b) { return geom_vector3d_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_angle(geom_vector3d a, geom_vector3d b) { return geom_vector3d_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_basis(geom_vector3d v) { return geom_vector3d_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_perpendicular(geom_vector3d v) { return geom_vector3d_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_point1f a, int i) { return geom_point1f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_with(geom_point1f a, int i, float x) { return geom_point1f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_lerp(geom_point1f a, geom_point1f b, float t) { return geom_point1f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_add(geom_point1f a, geom_vector1f b) { return geom_point1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_sub(geom_point1f a, geom_vector1f b) { return geom_point1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_negate(geom_point1f a) { return geom_point1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_scale(geom_point1f a, float factor) { return geom_point1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_divide(geom_point1f a, float divisor) { return geom_point1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_point1f a) { return geom_point1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point1f a, geom_point1f b) { return geom_point1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point1f a, float *data, int64_t stride) { return geom_point1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_point_from_vector(geom_vector1f v) { return geom_point1f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_to_vector(geom_point1f p) { return geom_point1f_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_difference(geom_point1f p, geom_point1f q) { return geom_point1f_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_point1f p, geom_vector1f v) { return geom_point1f_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_point1f p, geom_point1f q) { return geom_point1f_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance_square(geom_point1f p, geom_point1f q) { return geom_point1f_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_facing(geom_vector1f normal, geom_point1f p, geom_point1f viewpoint) { return geom_vector1f_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_point2f a, int i) { return geom_point2f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_with(geom_point2f a, int i, float x) { return geom_point2f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_lerp(geom_point2f a, geom_point2f b, float t) { return geom_point2f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_add(geom_point2f a, geom_vector2f b) { return geom_point2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_sub(geom_point2f a, geom_vector2f b) { return geom_point2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_negate(geom_point2f a) { return geom_point2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_scale(geom_point2f a, float factor) { return geom_point2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_divide(geom_point2f a, float divisor) { return geom_point2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_point2f a) { return geom_point2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point2f a, geom_point2f b) { return geom_point2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point2f a, float *data, int64_t stride) { return geom_point2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_point_from_vector(geom_vector2f v) { return geom_point2f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_to_vector(geom_point2f p) { return geom_point2f_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_difference(geom_point2f p, geom_point2f q) { return geom_point2f_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_point2f p, geom_vector2f v) { return geom_point2f_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_point2f p, geom_point2f q) { return geom_point2f_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance_square(geom_point2f p, geom_point2f q) { return geom_point2f_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_facing(geom_vector2f normal, geom_point2f p, geom_point2f viewpoint) { return geom_vector2f_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_point3f a, int i) { return geom_point3f_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_with(geom_point3f a, int i, float x) { return geom_point3f_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_lerp(geom_point3f a, geom_point3f b, float t) { return geom_point3f_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_add(geom_point3f a, geom_vector3f b) { return geom_point3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_sub(geom_point3f a, geom_vector3f b) { return geom_point3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_negate(geom_point3f a) { return geom_point3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_scale(geom_point3f a, float factor) { return geom_point3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_divide(geom_point3f a, float divisor) { return geom_point3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_point3f a) { return geom_point3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point3f a, geom_point3f b) { return geom_point3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point3f a, float *data, int64_t stride) { return geom_point3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_point_from_vector(geom_vector3f v) { return geom_point3f_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_to_vector(geom_point3f p) { return geom_point3f_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_difference(geom_point3f p, geom_point3f q) { return geom_point3f_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_point3f p, geom_vector3f v) { return geom_point3f_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_point3f p, geom_point3f q) { return geom_point3f_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance_square(geom_point3f p, geom_point3f q) { return geom_point3f_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_facing(geom_vector3f normal, geom_point3f p, geom_point3f viewpoint) { return geom_vector3f_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_point1d a, int i) { return geom_point1d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_with(geom_point1d a, int i, double x) { return geom_point1d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_lerp(geom_point1d a, geom_point1d b, double t) { return geom_point1d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_add(geom_point1d a, geom_vector1d b) { return geom_point1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_sub(geom_point1d a, geom_vector1d b) { return geom_point1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_negate(geom_point1d a) { return geom_point1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_scale(geom_point1d a, double factor) { return geom_point1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_divide(geom_point1d a, double divisor) { return geom_point1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_point1d a) { return geom_point1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point1d a, geom_point1d b) { return geom_point1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point1d a, double *data, int64_t stride) { return geom_point1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_to_float(geom_point1d a) { return geom_point1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_to_double(geom_point1f a) { return geom_point1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_point_from_vector(geom_vector1d v) { return geom_point1d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_to_vector(geom_point1d p) { return geom_point1d_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_difference(geom_point1d p, geom_point1d q) { return geom_point1d_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_point1d p, geom_vector1d v) { return geom_point1d_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_point1d p, geom_point1d q) { return geom_point1d_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance_square(geom_point1d p, geom_point1d q) { return geom_point1d_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_facing(geom_vector1d normal, geom_point1d p, geom_point1d viewpoint) { return geom_vector1d_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_point2d a, int i) { return geom_point2d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_with(geom_point2d a, int i, double x) { return geom_point2d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_lerp(geom_point2d a, geom_point2d b, double t) { return geom_point2d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_add(geom_point2d a, geom_vector2d b) { return geom_point2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_sub(geom_point2d a, geom_vector2d b) { return geom_point2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_negate(geom_point2d a) { return geom_point2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_scale(geom_point2d a, double factor) { return geom_point2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_divide(geom_point2d a, double divisor) { return geom_point2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_point2d a) { return geom_point2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point2d a, geom_point2d b) { return geom_point2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point2d a, double *data, int64_t stride) { return geom_point2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_to_float(geom_point2d a) { return geom_point2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_to_double(geom_point2f a) { return geom_point2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_point_from_vector(geom_vector2d v) { return geom_point2d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_to_vector(geom_point2d p) { return geom_point2d_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_difference(geom_point2d p, geom_point2d q) { return geom_point2d_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_point2d p, geom_vector2d v) { return geom_point2d_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_point2d p, geom_point2d q) { return geom_point2d_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance_square(geom_point2d p, geom_point2d q) { return geom_point2d_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_facing(geom_vector2d normal, geom_point2d p, geom_point2d viewpoint) { return geom_vector2d_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_point3d a, int i) { return geom_point3d_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_with(geom_point3d a, int i, double x) { return geom_point3d_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_lerp(geom_point3d a, geom_point3d b, double t) { return geom_point3d_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_add(geom_point3d a, geom_vector3d b) { return geom_point3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_sub(geom_point3d a, geom_vector3d b) { return geom_point3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_negate(geom_point3d a) { return geom_point3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_scale(geom_point3d a, double factor) { return geom_point3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_divide(geom_point3d a, double divisor) { return geom_point3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_point3d a) { return geom_point3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_point3d a, geom_point3d b) { return geom_point3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point3d a, double *data, int64_t stride) { return geom_point3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_to_float(geom_point3d a) { return geom_point3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_to_double(geom_point3f a) { return geom_point3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_point_from_vector(geom_vector3d v) { return geom_point3d_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_to_vector(geom_point3d p) { return geom_point3d_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_difference(geom_point3d p, geom_point3d q) { return geom_point3d_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_point3d p, geom_vector3d v) { return geom_point3d_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_point3d p, geom_point3d q) { return geom_point3d_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance_square(geom_point3d p, geom_point3d q) { return geom_point3d_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_facing(geom_vector3d normal, geom_point3d p, geom_point3d viewpoint) { return geom_vector3d_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_tensor1f a, int i, int j) { return geom_tensor1f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_with(geom_tensor1f a, int i, int j, float x) { return geom_tensor1f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_tensor1f a) { return geom_tensor1f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_add(geom_tensor1f a, geom_tensor1f b) { return geom_tensor1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sub(geom_tensor1f a, geom_tensor1f b) { return geom_tensor1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_negate(geom_tensor1f a) { return geom_tensor1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_scale(geom_tensor1f a, float factor) { return geom_tensor1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_divide(geom_tensor1f a, float divisor) { return geom_tensor1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensor1f a) { return geom_tensor1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor1f a, geom_tensor1f b) { return geom_tensor1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor1f a, float *data, int64_t stride) { return geom_tensor1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensor1f a) { return geom_tensor1f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_transpose(geom_tensor1f a) { return geom_tensor1f_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_row(geom_tensor1f a, int i) { return geom_tensor1f_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_column(geom_tensor1f a, int j) { return geom_tensor1f_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_tensor_from_rows(geom_vector1f x) { return geom_tensor1f_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_tensor_from_columns(geom_vector1f x) { return geom_tensor1f_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_tensor_outer(geom_vector1f u, geom_vector1f v) { return geom_tensor1f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_diagonal(geom_tensor1f a) { return geom_tensor1f_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_tensor_from_diagonal(geom_vector1f diagonal) { return geom_tensor1f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_deviator(geom_tensor1f a) { return geom_tensor1f_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_apply(geom_tensor1f a, geom_vector1f v) { return geom_tensor1f_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply(geom_tensor1f a, geom_tensor1f b) { return geom_tensor1f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor1f a, geom_tensor1f b) { return geom_tensor1f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_cofactor(geom_tensor1f a) { return geom_tensor1f_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_adjugate(geom_tensor1f a) { return geom_tensor1f_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_tensor1f a) { return geom_tensor1f_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant_1p(geom_tensor1f h) { return geom_tensor1f_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_linf(geom_tensor1f a) { return geom_tensor1f_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_l1(geom_tensor1f a) { return geom_tensor1f_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_symmetric_part(geom_tensor1f a) { return geom_tensor1f_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_skew_part(geom_tensor1f a) { return geom_tensor1f_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_inverse(geom_tensor1f a) { return geom_tensor1f_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor1f a) { return geom_tensor1f_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_solve(geom_tensor1f a, geom_vector1f b) { return geom_tensor1f_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_tensor2f a, int i, int j) { return geom_tensor2f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_with(geom_tensor2f a, int i, int j, float x) { return geom_tensor2f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_tensor2f a) { return geom_tensor2f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_add(geom_tensor2f a, geom_tensor2f b) { return geom_tensor2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sub(geom_tensor2f a, geom_tensor2f b) { return geom_tensor2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_negate(geom_tensor2f a) { return geom_tensor2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_scale(geom_tensor2f a, float factor) { return geom_tensor2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_divide(geom_tensor2f a, float divisor) { return geom_tensor2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensor2f a) { return geom_tensor2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor2f a, geom_tensor2f b) { return geom_tensor2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor2f a, float *data, int64_t stride) { return geom_tensor2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensor2f a) { return geom_tensor2f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_transpose(geom_tensor2f a) { return geom_tensor2f_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_row(geom_tensor2f a, int i) { return geom_tensor2f_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_column(geom_tensor2f a, int j) { return geom_tensor2f_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_tensor_from_rows(geom_vector2f x, geom_vector2f y) { return geom_tensor2f_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_tensor_from_columns(geom_vector2f x, geom_vector2f y) { return geom_tensor2f_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_tensor_outer(geom_vector2f u, geom_vector2f v) { return geom_tensor2f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_diagonal(geom_tensor2f a) { return geom_tensor2f_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_tensor_from_diagonal(geom_vector2f diagonal) { return geom_tensor2f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_deviator(geom_tensor2f a) { return geom_tensor2f_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_to_3d(geom_tensor2f a, float zz) { return geom_tensor2f_to_3d(a, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_apply(geom_tensor2f a, geom_vector2f v) { return geom_tensor2f_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply(geom_tensor2f a, geom_tensor2f b) { return geom_tensor2f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor2f a, geom_tensor2f b) { return geom_tensor2f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_cofactor(geom_tensor2f a) { return geom_tensor2f_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_adjugate(geom_tensor2f a) { return geom_tensor2f_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_tensor2f a) { return geom_tensor2f_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant_1p(geom_tensor2f h) { return geom_tensor2f_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_linf(geom_tensor2f a) { return geom_tensor2f_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_l1(geom_tensor2f a) { return geom_tensor2f_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_symmetric_part(geom_tensor2f a) { return geom_tensor2f_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_skew_part(geom_tensor2f a) { return geom_tensor2f_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_inverse(geom_tensor2f a) { return geom_tensor2f_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor2f a) { return geom_tensor2f_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_solve(geom_tensor2f a, geom_vector2f b) { return geom_tensor2f_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_tensor3f a, int i, int j) { return geom_tensor3f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_with(geom_tensor3f a, int i, int j, float x) { return geom_tensor3f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_tensor3f a) { return geom_tensor3f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_add(geom_tensor3f a, geom_tensor3f b) { return geom_tensor3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sub(geom_tensor3f a, geom_tensor3f b) { return geom_tensor3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_negate(geom_tensor3f a) { return geom_tensor3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_scale(geom_tensor3f a, float factor) { return geom_tensor3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_divide(geom_tensor3f a, float divisor) { return geom_tensor3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensor3f a) { return geom_tensor3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor3f a, geom_tensor3f b) { return geom_tensor3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor3f a, float *data, int64_t stride) { return geom_tensor3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensor3f a) { return geom_tensor3f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_transpose(geom_tensor3f a) { return geom_tensor3f_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_row(geom_tensor3f a, int i) { return geom_tensor3f_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_column(geom_tensor3f a, int j) { return geom_tensor3f_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_tensor_from_rows(geom_vector3f x, geom_vector3f y, geom_vector3f z) { return geom_tensor3f_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_tensor_from_columns(geom_vector3f x, geom_vector3f y, geom_vector3f z) { return geom_tensor3f_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_tensor_outer(geom_vector3f u, geom_vector3f v) { return geom_tensor3f_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_diagonal(geom_tensor3f a) { return geom_tensor3f_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_tensor_from_diagonal(geom_vector3f diagonal) { return geom_tensor3f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_deviator(geom_tensor3f a) { return geom_tensor3f_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_to_2d(geom_tensor3f a) { return geom_tensor3f_to_2d(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_apply(geom_tensor3f a, geom_vector3f v) { return geom_tensor3f_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply(geom_tensor3f a, geom_tensor3f b) { return geom_tensor3f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor3f a, geom_tensor3f b) { return geom_tensor3f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_cofactor(geom_tensor3f a) { return geom_tensor3f_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_adjugate(geom_tensor3f a) { return geom_tensor3f_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_tensor3f a) { return geom_tensor3f_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant_1p(geom_tensor3f h) { return geom_tensor3f_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_linf(geom_tensor3f a) { return geom_tensor3f_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm_l1(geom_tensor3f a) { return geom_tensor3f_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_symmetric_part(geom_tensor3f a) { return geom_tensor3f_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_skew_part(geom_tensor3f a) { return geom_tensor3f_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_inverse(geom_tensor3f a) { return geom_tensor3f_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor3f a) { return geom_tensor3f_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_solve(geom_tensor3f a, geom_vector3f b) { return geom_tensor3f_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_tensor1d a, int i, int j) { return geom_tensor1d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_with(geom_tensor1d a, int i, int j, double x) { return geom_tensor1d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_tensor1d a) { return geom_tensor1d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_add(geom_tensor1d a, geom_tensor1d b) { return geom_tensor1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sub(geom_tensor1d a, geom_tensor1d b) { return geom_tensor1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_negate(geom_tensor1d a) { return geom_tensor1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_scale(geom_tensor1d a, double factor) { return geom_tensor1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_divide(geom_tensor1d a, double divisor) { return geom_tensor1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensor1d a) { return geom_tensor1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor1d a, geom_tensor1d b) { return geom_tensor1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor1d a, double *data, int64_t stride) { return geom_tensor1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_to_float(geom_tensor1d a) { return geom_tensor1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_to_double(geom_tensor1f a) { return geom_tensor1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensor1d a) { return geom_tensor1d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_transpose(geom_tensor1d a) { return geom_tensor1d_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_row(geom_tensor1d a, int i) { return geom_tensor1d_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_column(geom_tensor1d a, int j) { return geom_tensor1d_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_tensor_from_rows(geom_vector1d x) { return geom_tensor1d_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_tensor_from_columns(geom_vector1d x) { return geom_tensor1d_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_tensor_outer(geom_vector1d u, geom_vector1d v) { return geom_tensor1d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_diagonal(geom_tensor1d a) { return geom_tensor1d_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_tensor_from_diagonal(geom_vector1d diagonal) { return geom_tensor1d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_deviator(geom_tensor1d a) { return geom_tensor1d_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_apply(geom_tensor1d a, geom_vector1d v) { return geom_tensor1d_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply(geom_tensor1d a, geom_tensor1d b) { return geom_tensor1d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor1d a, geom_tensor1d b) { return geom_tensor1d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_cofactor(geom_tensor1d a) { return geom_tensor1d_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_adjugate(geom_tensor1d a) { return geom_tensor1d_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_tensor1d a) { return geom_tensor1d_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant_1p(geom_tensor1d h) { return geom_tensor1d_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_linf(geom_tensor1d a) { return geom_tensor1d_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_l1(geom_tensor1d a) { return geom_tensor1d_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_symmetric_part(geom_tensor1d a) { return geom_tensor1d_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_skew_part(geom_tensor1d a) { return geom_tensor1d_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_inverse(geom_tensor1d a) { return geom_tensor1d_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor1d a) { return geom_tensor1d_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_solve(geom_tensor1d a, geom_vector1d b) { return geom_tensor1d_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_tensor2d a, int i, int j) { return geom_tensor2d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_with(geom_tensor2d a, int i, int j, double x) { return geom_tensor2d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_tensor2d a) { return geom_tensor2d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_add(geom_tensor2d a, geom_tensor2d b) { return geom_tensor2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sub(geom_tensor2d a, geom_tensor2d b) { return geom_tensor2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_negate(geom_tensor2d a) { return geom_tensor2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_scale(geom_tensor2d a, double factor) { return geom_tensor2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_divide(geom_tensor2d a, double divisor) { return geom_tensor2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensor2d a) { return geom_tensor2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor2d a, geom_tensor2d b) { return geom_tensor2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor2d a, double *data, int64_t stride) { return geom_tensor2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_to_float(geom_tensor2d a) { return geom_tensor2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_to_double(geom_tensor2f a) { return geom_tensor2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensor2d a) { return geom_tensor2d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_transpose(geom_tensor2d a) { return geom_tensor2d_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_row(geom_tensor2d a, int i) { return geom_tensor2d_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_column(geom_tensor2d a, int j) { return geom_tensor2d_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_tensor_from_rows(geom_vector2d x, geom_vector2d y) { return geom_tensor2d_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_tensor_from_columns(geom_vector2d x, geom_vector2d y) { return geom_tensor2d_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_tensor_outer(geom_vector2d u, geom_vector2d v) { return geom_tensor2d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_diagonal(geom_tensor2d a) { return geom_tensor2d_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_tensor_from_diagonal(geom_vector2d diagonal) { return geom_tensor2d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_deviator(geom_tensor2d a) { return geom_tensor2d_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_to_3d(geom_tensor2d a, double zz) { return geom_tensor2d_to_3d(a, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_apply(geom_tensor2d a, geom_vector2d v) { return geom_tensor2d_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply(geom_tensor2d a, geom_tensor2d b) { return geom_tensor2d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor2d a, geom_tensor2d b) { return geom_tensor2d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_cofactor(geom_tensor2d a) { return geom_tensor2d_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_adjugate(geom_tensor2d a) { return geom_tensor2d_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_tensor2d a) { return geom_tensor2d_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant_1p(geom_tensor2d h) { return geom_tensor2d_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_linf(geom_tensor2d a) { return geom_tensor2d_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_l1(geom_tensor2d a) { return geom_tensor2d_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_symmetric_part(geom_tensor2d a) { return geom_tensor2d_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_skew_part(geom_tensor2d a) { return geom_tensor2d_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_inverse(geom_tensor2d a) { return geom_tensor2d_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor2d a) { return geom_tensor2d_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_solve(geom_tensor2d a, geom_vector2d b) { return geom_tensor2d_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_tensor3d a, int i, int j) { return geom_tensor3d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_with(geom_tensor3d a, int i, int j, double x) { return geom_tensor3d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_tensor3d a) { return geom_tensor3d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_add(geom_tensor3d a, geom_tensor3d b) { return geom_tensor3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sub(geom_tensor3d a, geom_tensor3d b) { return geom_tensor3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_negate(geom_tensor3d a) { return geom_tensor3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_scale(geom_tensor3d a, double factor) { return geom_tensor3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_divide(geom_tensor3d a, double divisor) { return geom_tensor3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensor3d a) { return geom_tensor3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensor3d a, geom_tensor3d b) { return geom_tensor3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor3d a, double *data, int64_t stride) { return geom_tensor3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_to_float(geom_tensor3d a) { return geom_tensor3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_to_double(geom_tensor3f a) { return geom_tensor3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensor3d a) { return geom_tensor3d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_transpose(geom_tensor3d a) { return geom_tensor3d_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_row(geom_tensor3d a, int i) { return geom_tensor3d_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_column(geom_tensor3d a, int j) { return geom_tensor3d_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_tensor_from_rows(geom_vector3d x, geom_vector3d y, geom_vector3d z) { return geom_tensor3d_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_tensor_from_columns(geom_vector3d x, geom_vector3d y, geom_vector3d z) { return geom_tensor3d_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_tensor_outer(geom_vector3d u, geom_vector3d v) { return geom_tensor3d_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_diagonal(geom_tensor3d a) { return geom_tensor3d_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_tensor_from_diagonal(geom_vector3d diagonal) { return geom_tensor3d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_deviator(geom_tensor3d a) { return geom_tensor3d_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_to_2d(geom_tensor3d a) { return geom_tensor3d_to_2d(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_apply(geom_tensor3d a, geom_vector3d v) { return geom_tensor3d_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply(geom_tensor3d a, geom_tensor3d b) { return geom_tensor3d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor3d a, geom_tensor3d b) { return geom_tensor3d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_cofactor(geom_tensor3d a) { return geom_tensor3d_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_adjugate(geom_tensor3d a) { return geom_tensor3d_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_tensor3d a) { return geom_tensor3d_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant_1p(geom_tensor3d h) { return geom_tensor3d_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_linf(geom_tensor3d a) { return geom_tensor3d_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm_l1(geom_tensor3d a) { return geom_tensor3d_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_symmetric_part(geom_tensor3d a) { return geom_tensor3d_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_skew_part(geom_tensor3d a) { return geom_tensor3d_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_inverse(geom_tensor3d a) { return geom_tensor3d_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_tensor3d a) { return geom_tensor3d_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_solve(geom_tensor3d a, geom_vector3d b) { return geom_tensor3d_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_full_range_determinant(geom_tensor1f a) { return geom_tensor1f_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_full_range_determinant(geom_tensor2f a) { return geom_tensor2f_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_full_range_determinant(geom_tensor3f a) { return geom_tensor3f_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_full_range_determinant(geom_tensor1d a) { return geom_tensor1d_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_full_range_determinant(geom_tensor2d a) { return geom_tensor2d_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_full_range_determinant(geom_tensor3d a) { return geom_tensor3d_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine1f a, geom_affine1f b) { return geom_affine1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f geom_affine_make(geom_tensor1f linear, geom_vector1f translation) { return geom_affine1f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_apply_vector(geom_affine1f map, geom_vector1f v) { return geom_affine1f_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_apply_point(geom_affine1f map, geom_point1f p) { return geom_affine1f_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f geom_compose(geom_affine1f outer, geom_affine1f inner) { return geom_affine1f_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f geom_inverse(geom_affine1f map) { return geom_affine1f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine1f map) { return geom_affine1f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine2f a, geom_affine2f b) { return geom_affine2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f geom_affine_make(geom_tensor2f linear, geom_vector2f translation) { return geom_affine2f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_apply_vector(geom_affine2f map, geom_vector2f v) { return geom_affine2f_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_apply_point(geom_affine2f map, geom_point2f p) { return geom_affine2f_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f geom_compose(geom_affine2f outer, geom_affine2f inner) { return geom_affine2f_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f geom_inverse(geom_affine2f map) { return geom_affine2f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine2f map) { return geom_affine2f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine3f a, geom_affine3f b) { return geom_affine3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f geom_affine_make(geom_tensor3f linear, geom_vector3f translation) { return geom_affine3f_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_apply_vector(geom_affine3f map, geom_vector3f v) { return geom_affine3f_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_apply_point(geom_affine3f map, geom_point3f p) { return geom_affine3f_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f geom_compose(geom_affine3f outer, geom_affine3f inner) { return geom_affine3f_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f geom_inverse(geom_affine3f map) { return geom_affine3f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine3f map) { return geom_affine3f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine1d a, geom_affine1d b) { return geom_affine1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1f geom_to_float(geom_affine1d a) { return geom_affine1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d geom_to_double(geom_affine1f a) { return geom_affine1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d geom_affine_make(geom_tensor1d linear, geom_vector1d translation) { return geom_affine1d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_apply_vector(geom_affine1d map, geom_vector1d v) { return geom_affine1d_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_apply_point(geom_affine1d map, geom_point1d p) { return geom_affine1d_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d geom_compose(geom_affine1d outer, geom_affine1d inner) { return geom_affine1d_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1d geom_inverse(geom_affine1d map) { return geom_affine1d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine1d map) { return geom_affine1d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine2d a, geom_affine2d b) { return geom_affine2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2f geom_to_float(geom_affine2d a) { return geom_affine2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d geom_to_double(geom_affine2f a) { return geom_affine2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d geom_affine_make(geom_tensor2d linear, geom_vector2d translation) { return geom_affine2d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_apply_vector(geom_affine2d map, geom_vector2d v) { return geom_affine2d_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_apply_point(geom_affine2d map, geom_point2d p) { return geom_affine2d_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d geom_compose(geom_affine2d outer, geom_affine2d inner) { return geom_affine2d_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2d geom_inverse(geom_affine2d map) { return geom_affine2d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine2d map) { return geom_affine2d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_affine3d a, geom_affine3d b) { return geom_affine3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3f geom_to_float(geom_affine3d a) { return geom_affine3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d geom_to_double(geom_affine3f a) { return geom_affine3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d geom_affine_make(geom_tensor3d linear, geom_vector3d translation) { return geom_affine3d_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_apply_vector(geom_affine3d map, geom_vector3d v) { return geom_affine3d_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_apply_point(geom_affine3d map, geom_point3d p) { return geom_affine3d_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d geom_compose(geom_affine3d outer, geom_affine3d inner) { return geom_affine3d_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3d geom_inverse(geom_affine3d map) { return geom_affine3d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_affine3d map) { return geom_affine3d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box1f a, geom_box1f b) { return geom_box1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_merge(geom_box1f a, geom_box1f b) { return geom_box1f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_extend(geom_box1f box, geom_point1f p) { return geom_box1f_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_box_make(geom_point1f lower, geom_point1f upper) { return geom_box1f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_intersect(geom_box1f a, geom_box1f b) { return geom_box1f_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box1f box) { return geom_box1f_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box1f box, geom_point1f p) { return geom_box1f_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box1f a, geom_box1f b) { return geom_box1f_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_centre(geom_box1f box) { return geom_box1f_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_measure(geom_box1f box) { return geom_box1f_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_closest_point(geom_box1f box, geom_point1f p) { return geom_box1f_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_box1f box, geom_point1f p) { return geom_box1f_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_transform(geom_box1f box, geom_affine1f map) { return geom_box1f_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box2f a, geom_box2f b) { return geom_box2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_merge(geom_box2f a, geom_box2f b) { return geom_box2f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_extend(geom_box2f box, geom_point2f p) { return geom_box2f_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_box_make(geom_point2f lower, geom_point2f upper) { return geom_box2f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_intersect(geom_box2f a, geom_box2f b) { return geom_box2f_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box2f box) { return geom_box2f_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box2f box, geom_point2f p) { return geom_box2f_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box2f a, geom_box2f b) { return geom_box2f_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_centre(geom_box2f box) { return geom_box2f_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_measure(geom_box2f box) { return geom_box2f_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_closest_point(geom_box2f box, geom_point2f p) { return geom_box2f_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_box2f box, geom_point2f p) { return geom_box2f_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_transform(geom_box2f box, geom_affine2f map) { return geom_box2f_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box3f a, geom_box3f b) { return geom_box3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_merge(geom_box3f a, geom_box3f b) { return geom_box3f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_extend(geom_box3f box, geom_point3f p) { return geom_box3f_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_box_make(geom_point3f lower, geom_point3f upper) { return geom_box3f_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_intersect(geom_box3f a, geom_box3f b) { return geom_box3f_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box3f box) { return geom_box3f_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box3f box, geom_point3f p) { return geom_box3f_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box3f a, geom_box3f b) { return geom_box3f_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_centre(geom_box3f box) { return geom_box3f_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_measure(geom_box3f box) { return geom_box3f_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_closest_point(geom_box3f box, geom_point3f p) { return geom_box3f_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_box3f box, geom_point3f p) { return geom_box3f_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_transform(geom_box3f box, geom_affine3f map) { return geom_box3f_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box1d a, geom_box1d b) { return geom_box1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_to_double(geom_box1f a) { return geom_box1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_merge(geom_box1d a, geom_box1d b) { return geom_box1d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_extend(geom_box1d box, geom_point1d p) { return geom_box1d_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_box_make(geom_point1d lower, geom_point1d upper) { return geom_box1d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_intersect(geom_box1d a, geom_box1d b) { return geom_box1d_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box1d box) { return geom_box1d_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box1d box, geom_point1d p) { return geom_box1d_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box1d a, geom_box1d b) { return geom_box1d_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_centre(geom_box1d box) { return geom_box1d_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_measure(geom_box1d box) { return geom_box1d_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_closest_point(geom_box1d box, geom_point1d p) { return geom_box1d_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_box1d box, geom_point1d p) { return geom_box1d_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1d geom_transform(geom_box1d box, geom_affine1d map) { return geom_box1d_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1f geom_to_float(geom_box1d box) { return geom_box1d_to_float(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box2d a, geom_box2d b) { return geom_box2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_to_double(geom_box2f a) { return geom_box2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_merge(geom_box2d a, geom_box2d b) { return geom_box2d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_extend(geom_box2d box, geom_point2d p) { return geom_box2d_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_box_make(geom_point2d lower, geom_point2d upper) { return geom_box2d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_intersect(geom_box2d a, geom_box2d b) { return geom_box2d_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box2d box) { return geom_box2d_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box2d box, geom_point2d p) { return geom_box2d_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box2d a, geom_box2d b) { return geom_box2d_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_centre(geom_box2d box) { return geom_box2d_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_measure(geom_box2d box) { return geom_box2d_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_closest_point(geom_box2d box, geom_point2d p) { return geom_box2d_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_box2d box, geom_point2d p) { return geom_box2d_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2d geom_transform(geom_box2d box, geom_affine2d map) { return geom_box2d_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2f geom_to_float(geom_box2d box) { return geom_box2d_to_float(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_box3d a, geom_box3d b) { return geom_box3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_to_double(geom_box3f a) { return geom_box3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_merge(geom_box3d a, geom_box3d b) { return geom_box3d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_extend(geom_box3d box, geom_point3d p) { return geom_box3d_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_box_make(geom_point3d lower, geom_point3d upper) { return geom_box3d_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_intersect(geom_box3d a, geom_box3d b) { return geom_box3d_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_empty(geom_box3d box) { return geom_box3d_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_box3d box, geom_point3d p) { return geom_box3d_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_box3d a, geom_box3d b) { return geom_box3d_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_centre(geom_box3d box) { return geom_box3d_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_measure(geom_box3d box) { return geom_box3d_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_closest_point(geom_box3d box, geom_point3d p) { return geom_box3d_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_box3d box, geom_point3d p) { return geom_box3d_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3d geom_transform(geom_box3d box, geom_affine3d map) { return geom_box3d_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3f geom_to_float(geom_box3d box) { return geom_box3d_to_float(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_sym1f a, int i, int j) { return geom_sym1f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_with(geom_sym1f a, int i, int j, float x) { return geom_sym1f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_sym1f a) { return geom_sym1f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_add(geom_sym1f a, geom_sym1f b) { return geom_sym1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sub(geom_sym1f a, geom_sym1f b) { return geom_sym1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_negate(geom_sym1f a) { return geom_sym1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_scale(geom_sym1f a, float factor) { return geom_sym1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_divide(geom_sym1f a, float divisor) { return geom_sym1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_sym1f a) { return geom_sym1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym1f a, geom_sym1f b) { return geom_sym1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym1f a, float *data, int64_t stride) { return geom_sym1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_sym1f a) { return geom_sym1f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_to_tensor(geom_sym1f s) { return geom_sym1f_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sym_outer(geom_vector1f v) { return geom_sym1f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sym_symmetric_product(geom_vector1f u, geom_vector1f v) { return geom_sym1f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_diagonal(geom_sym1f s) { return geom_sym1f_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sym_from_diagonal(geom_vector1f diagonal) { return geom_sym1f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_apply(geom_sym1f s, geom_vector1f v) { return geom_sym1f_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply(geom_sym1f a, geom_sym1f b) { return geom_sym1f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym1f a, geom_sym1f b) { return geom_sym1f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_transform(geom_sym1f s, geom_tensor1f f) { return geom_sym1f_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_sym1f s) { return geom_sym1f_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_invariants(geom_sym1f s) { return geom_sym1f_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_inverse(geom_sym1f s) { return geom_sym1f_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym1f s) { return geom_sym1f_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_deviator(geom_sym1f s) { return geom_sym1f_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_von_mises(geom_sym1f s) { return geom_sym1f_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_add_sym(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_add_tensor(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sub_sym(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sub_tensor(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply_sym(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply_tensor(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_sym(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_tensor(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_sym2f a, int i, int j) { return geom_sym2f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_with(geom_sym2f a, int i, int j, float x) { return geom_sym2f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_sym2f a) { return geom_sym2f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_add(geom_sym2f a, geom_sym2f b) { return geom_sym2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sub(geom_sym2f a, geom_sym2f b) { return geom_sym2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_negate(geom_sym2f a) { return geom_sym2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_scale(geom_sym2f a, float factor) { return geom_sym2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_divide(geom_sym2f a, float divisor) { return geom_sym2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_sym2f a) { return geom_sym2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym2f a, geom_sym2f b) { return geom_sym2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym2f a, float *data, int64_t stride) { return geom_sym2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_sym2f a) { return geom_sym2f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_to_3d(geom_sym2f s, float zz) { return geom_sym2f_to_3d(s, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_to_tensor(geom_sym2f s) { return geom_sym2f_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sym_outer(geom_vector2f v) { return geom_sym2f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sym_symmetric_product(geom_vector2f u, geom_vector2f v) { return geom_sym2f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_diagonal(geom_sym2f s) { return geom_sym2f_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sym_from_diagonal(geom_vector2f diagonal) { return geom_sym2f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_apply(geom_sym2f s, geom_vector2f v) { return geom_sym2f_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply(geom_sym2f a, geom_sym2f b) { return geom_sym2f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym2f a, geom_sym2f b) { return geom_sym2f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_transform(geom_sym2f s, geom_tensor2f f) { return geom_sym2f_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_sym2f s) { return geom_sym2f_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_invariants(geom_sym2f s) { return geom_sym2f_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_inverse(geom_sym2f s) { return geom_sym2f_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym2f s) { return geom_sym2f_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_deviator(geom_sym2f s) { return geom_sym2f_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_von_mises(geom_sym2f s) { return geom_sym2f_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_add_sym(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_add_tensor(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sub_sym(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sub_tensor(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply_sym(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply_tensor(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_sym(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_tensor(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_sym3f a, int i, int j) { return geom_sym3f_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_with(geom_sym3f a, int i, int j, float x) { return geom_sym3f_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_trace(geom_sym3f a) { return geom_sym3f_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_add(geom_sym3f a, geom_sym3f b) { return geom_sym3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sub(geom_sym3f a, geom_sym3f b) { return geom_sym3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_negate(geom_sym3f a) { return geom_sym3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_scale(geom_sym3f a, float factor) { return geom_sym3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_divide(geom_sym3f a, float divisor) { return geom_sym3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_sym3f a) { return geom_sym3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym3f a, geom_sym3f b) { return geom_sym3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym3f a, float *data, int64_t stride) { return geom_sym3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_sym3f a) { return geom_sym3f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_to_2d(geom_sym3f s) { return geom_sym3f_to_2d(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_to_tensor(geom_sym3f s) { return geom_sym3f_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sym_outer(geom_vector3f v) { return geom_sym3f_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sym_symmetric_product(geom_vector3f u, geom_vector3f v) { return geom_sym3f_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_diagonal(geom_sym3f s) { return geom_sym3f_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sym_from_diagonal(geom_vector3f diagonal) { return geom_sym3f_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_apply(geom_sym3f s, geom_vector3f v) { return geom_sym3f_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply(geom_sym3f a, geom_sym3f b) { return geom_sym3f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym3f a, geom_sym3f b) { return geom_sym3f_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_transform(geom_sym3f s, geom_tensor3f f) { return geom_sym3f_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_determinant(geom_sym3f s) { return geom_sym3f_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_invariants(geom_sym3f s) { return geom_sym3f_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_inverse(geom_sym3f s) { return geom_sym3f_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym3f s) { return geom_sym3f_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_deviator(geom_sym3f s) { return geom_sym3f_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_von_mises(geom_sym3f s) { return geom_sym3f_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_add_sym(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_add_tensor(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sub_sym(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sub_tensor(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply_sym(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply_tensor(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_sym(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract_tensor(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_sym1d a, int i, int j) { return geom_sym1d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_with(geom_sym1d a, int i, int j, double x) { return geom_sym1d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_sym1d a) { return geom_sym1d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_add(geom_sym1d a, geom_sym1d b) { return geom_sym1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sub(geom_sym1d a, geom_sym1d b) { return geom_sym1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_negate(geom_sym1d a) { return geom_sym1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_scale(geom_sym1d a, double factor) { return geom_sym1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_divide(geom_sym1d a, double divisor) { return geom_sym1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_sym1d a) { return geom_sym1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym1d a, geom_sym1d b) { return geom_sym1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym1d a, double *data, int64_t stride) { return geom_sym1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_to_float(geom_sym1d a) { return geom_sym1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_to_double(geom_sym1f a) { return geom_sym1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_sym1d a) { return geom_sym1d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_to_tensor(geom_sym1d s) { return geom_sym1d_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sym_outer(geom_vector1d v) { return geom_sym1d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sym_symmetric_product(geom_vector1d u, geom_vector1d v) { return geom_sym1d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_diagonal(geom_sym1d s) { return geom_sym1d_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sym_from_diagonal(geom_vector1d diagonal) { return geom_sym1d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_apply(geom_sym1d s, geom_vector1d v) { return geom_sym1d_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply(geom_sym1d a, geom_sym1d b) { return geom_sym1d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym1d a, geom_sym1d b) { return geom_sym1d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_transform(geom_sym1d s, geom_tensor1d f) { return geom_sym1d_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_sym1d s) { return geom_sym1d_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_invariants(geom_sym1d s) { return geom_sym1d_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_inverse(geom_sym1d s) { return geom_sym1d_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym1d s) { return geom_sym1d_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_deviator(geom_sym1d s) { return geom_sym1d_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_von_mises(geom_sym1d s) { return geom_sym1d_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_add_sym(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_add_tensor(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sub_sym(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sub_tensor(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply_sym(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply_tensor(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_sym(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_tensor(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_sym2d a, int i, int j) { return geom_sym2d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_with(geom_sym2d a, int i, int j, double x) { return geom_sym2d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_sym2d a) { return geom_sym2d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_add(geom_sym2d a, geom_sym2d b) { return geom_sym2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sub(geom_sym2d a, geom_sym2d b) { return geom_sym2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_negate(geom_sym2d a) { return geom_sym2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_scale(geom_sym2d a, double factor) { return geom_sym2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_divide(geom_sym2d a, double divisor) { return geom_sym2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_sym2d a) { return geom_sym2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym2d a, geom_sym2d b) { return geom_sym2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym2d a, double *data, int64_t stride) { return geom_sym2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_to_float(geom_sym2d a) { return geom_sym2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_to_double(geom_sym2f a) { return geom_sym2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_sym2d a) { return geom_sym2d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_to_3d(geom_sym2d s, double zz) { return geom_sym2d_to_3d(s, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_to_tensor(geom_sym2d s) { return geom_sym2d_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sym_outer(geom_vector2d v) { return geom_sym2d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sym_symmetric_product(geom_vector2d u, geom_vector2d v) { return geom_sym2d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_diagonal(geom_sym2d s) { return geom_sym2d_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sym_from_diagonal(geom_vector2d diagonal) { return geom_sym2d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_apply(geom_sym2d s, geom_vector2d v) { return geom_sym2d_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply(geom_sym2d a, geom_sym2d b) { return geom_sym2d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym2d a, geom_sym2d b) { return geom_sym2d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_transform(geom_sym2d s, geom_tensor2d f) { return geom_sym2d_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_sym2d s) { return geom_sym2d_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_invariants(geom_sym2d s) { return geom_sym2d_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_inverse(geom_sym2d s) { return geom_sym2d_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym2d s) { return geom_sym2d_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_deviator(geom_sym2d s) { return geom_sym2d_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_von_mises(geom_sym2d s) { return geom_sym2d_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_add_sym(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_add_tensor(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sub_sym(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sub_tensor(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply_sym(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply_tensor(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_sym(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_tensor(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_sym3d a, int i, int j) { return geom_sym3d_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_with(geom_sym3d a, int i, int j, double x) { return geom_sym3d_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_trace(geom_sym3d a) { return geom_sym3d_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_add(geom_sym3d a, geom_sym3d b) { return geom_sym3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sub(geom_sym3d a, geom_sym3d b) { return geom_sym3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_negate(geom_sym3d a) { return geom_sym3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_scale(geom_sym3d a, double factor) { return geom_sym3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_divide(geom_sym3d a, double divisor) { return geom_sym3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_sym3d a) { return geom_sym3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_sym3d a, geom_sym3d b) { return geom_sym3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym3d a, double *data, int64_t stride) { return geom_sym3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_to_float(geom_sym3d a) { return geom_sym3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_to_double(geom_sym3f a) { return geom_sym3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_sym3d a) { return geom_sym3d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_to_2d(geom_sym3d s) { return geom_sym3d_to_2d(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_to_tensor(geom_sym3d s) { return geom_sym3d_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sym_outer(geom_vector3d v) { return geom_sym3d_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sym_symmetric_product(geom_vector3d u, geom_vector3d v) { return geom_sym3d_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_diagonal(geom_sym3d s) { return geom_sym3d_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sym_from_diagonal(geom_vector3d diagonal) { return geom_sym3d_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_apply(geom_sym3d s, geom_vector3d v) { return geom_sym3d_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply(geom_sym3d a, geom_sym3d b) { return geom_sym3d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym3d a, geom_sym3d b) { return geom_sym3d_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_transform(geom_sym3d s, geom_tensor3d f) { return geom_sym3d_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_determinant(geom_sym3d s) { return geom_sym3d_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_invariants(geom_sym3d s) { return geom_sym3d_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_inverse(geom_sym3d s) { return geom_sym3d_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_sym3d s) { return geom_sym3d_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_deviator(geom_sym3d s) { return geom_sym3d_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_von_mises(geom_sym3d s) { return geom_sym3d_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_add_sym(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_add_tensor(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sub_sym(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sub_tensor(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply_sym(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply_tensor(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_sym(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract_tensor(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym1f s, float *data, geom_order order, geom_shear shear) { return geom_sym1f_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym2f s, float *data, geom_order order, geom_shear shear) { return geom_sym2f_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym3f s, float *data, geom_order order, geom_shear shear) { return geom_sym3f_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym1d s, double *data, geom_order order, geom_shear shear) { return geom_sym1d_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym2d s, double *data, geom_order order, geom_shear shear) { return geom_sym2d_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym3d s, double *data, geom_order order, geom_shear shear) { return geom_sym3d_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1f geom_eigen(geom_sym1f s) { return geom_sym1f_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_eigenvalues(geom_sym1f s) { return geom_sym1f_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2f geom_eigen(geom_sym2f s) { return geom_sym2f_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_eigenvalues(geom_sym2f s) { return geom_sym2f_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3f geom_eigen(geom_sym3f s) { return geom_sym3f_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_eigenvalues(geom_sym3f s) { return geom_sym3f_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1d geom_eigen(geom_sym1d s) { return geom_sym1d_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_eigenvalues(geom_sym1d s) { return geom_sym1d_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2d geom_eigen(geom_sym2d s) { return geom_sym2d_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_eigenvalues(geom_sym2d s) { return geom_sym2d_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3d geom_eigen(geom_sym3d s) { return geom_sym3d_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_eigenvalues(geom_sym3d s) { return geom_sym3d_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1f geom_qr(geom_tensor1f a) { return geom_tensor1f_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2f geom_qr(geom_tensor2f a) { return geom_tensor2f_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3f geom_qr(geom_tensor3f a) { return geom_tensor3f_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1d geom_qr(geom_tensor1d a) { return geom_tensor1d_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2d geom_qr(geom_tensor2d a) { return geom_tensor2d_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3d geom_qr(geom_tensor3d a) { return geom_tensor3d_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1f geom_eigenvalues(geom_tensor1f a) { return geom_tensor1f_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2f geom_eigenvalues(geom_tensor2f a) { return geom_tensor2f_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3f geom_eigenvalues(geom_tensor3f a) { return geom_tensor3f_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1d geom_eigenvalues(geom_tensor1d a) { return geom_tensor1d_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2d geom_eigenvalues(geom_tensor2d a) { return geom_tensor2d_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3d geom_eigenvalues(geom_tensor3d a) { return geom_tensor3d_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_exp(geom_tensor1f a) { return geom_tensor1f_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_exp_derivative(geom_tensor1f a, geom_tensor1f direction) { return geom_tensor1f_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_exp(geom_tensor2f a) { return geom_tensor2f_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_exp_derivative(geom_tensor2f a, geom_tensor2f direction) { return geom_tensor2f_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_exp(geom_tensor3f a) { return geom_tensor3f_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_exp_derivative(geom_tensor3f a, geom_tensor3f direction) { return geom_tensor3f_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_exp(geom_tensor1d a) { return geom_tensor1d_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_exp_derivative(geom_tensor1d a, geom_tensor1d direction) { return geom_tensor1d_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_exp(geom_tensor2d a) { return geom_tensor2d_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_exp_derivative(geom_tensor2d a, geom_tensor2d direction) { return geom_tensor2d_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_exp(geom_tensor3d a) { return geom_tensor3d_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_exp_derivative(geom_tensor3d a, geom_tensor3d direction) { return geom_tensor3d_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sqrt(geom_tensor1f a) { return geom_tensor1f_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sqrt_derivative(geom_tensor1f a, geom_tensor1f direction) { return geom_tensor1f_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sqrt(geom_tensor2f a) { return geom_tensor2f_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sqrt_derivative(geom_tensor2f a, geom_tensor2f direction) { return geom_tensor2f_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sqrt(geom_tensor3f a) { return geom_tensor3f_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sqrt_derivative(geom_tensor3f a, geom_tensor3f direction) { return geom_tensor3f_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sqrt(geom_tensor1d a) { return geom_tensor1d_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sqrt_derivative(geom_tensor1d a, geom_tensor1d direction) { return geom_tensor1d_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sqrt(geom_tensor2d a) { return geom_tensor2d_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sqrt_derivative(geom_tensor2d a, geom_tensor2d direction) { return geom_tensor2d_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sqrt(geom_tensor3d a) { return geom_tensor3d_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sqrt_derivative(geom_tensor3d a, geom_tensor3d direction) { return geom_tensor3d_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_log(geom_tensor1f a) { return geom_tensor1f_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_log_1p(geom_tensor1f h) { return geom_tensor1f_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_log_derivative(geom_tensor1f a, geom_tensor1f direction) { return geom_tensor1f_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_log_1p_derivative(geom_tensor1f h, geom_tensor1f direction) { return geom_tensor1f_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_log(geom_tensor2f a) { return geom_tensor2f_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_log_1p(geom_tensor2f h) { return geom_tensor2f_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_log_derivative(geom_tensor2f a, geom_tensor2f direction) { return geom_tensor2f_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_log_1p_derivative(geom_tensor2f h, geom_tensor2f direction) { return geom_tensor2f_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_log(geom_tensor3f a) { return geom_tensor3f_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_log_1p(geom_tensor3f h) { return geom_tensor3f_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_log_derivative(geom_tensor3f a, geom_tensor3f direction) { return geom_tensor3f_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_log_1p_derivative(geom_tensor3f h, geom_tensor3f direction) { return geom_tensor3f_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_log(geom_tensor1d a) { return geom_tensor1d_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_log_1p(geom_tensor1d h) { return geom_tensor1d_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_log_derivative(geom_tensor1d a, geom_tensor1d direction) { return geom_tensor1d_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_log_1p_derivative(geom_tensor1d h, geom_tensor1d direction) { return geom_tensor1d_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_log(geom_tensor2d a) { return geom_tensor2d_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_log_1p(geom_tensor2d h) { return geom_tensor2d_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_log_derivative(geom_tensor2d a, geom_tensor2d direction) { return geom_tensor2d_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_log_1p_derivative(geom_tensor2d h, geom_tensor2d direction) { return geom_tensor2d_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_log(geom_tensor3d a) { return geom_tensor3d_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_log_1p(geom_tensor3d h) { return geom_tensor3d_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_log_derivative(geom_tensor3d a, geom_tensor3d direction) { return geom_tensor3d_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_log_1p_derivative(geom_tensor3d h, geom_tensor3d direction) { return geom_tensor3d_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_add(geom_symmap1f a, geom_symmap1f b) { return geom_symmap1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_sub(geom_symmap1f a, geom_symmap1f b) { return geom_symmap1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_negate(geom_symmap1f a) { return geom_symmap1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_scale(geom_symmap1f a, float factor) { return geom_symmap1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_divide(geom_symmap1f a, float divisor) { return geom_symmap1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_symmap1f a) { return geom_symmap1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap1f a, geom_symmap1f b) { return geom_symmap1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap1f a, float *data, int64_t stride) { return geom_symmap1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_symmap1f a) { return geom_symmap1f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_symmap1f map, int i, int j, int k, int l) { return geom_symmap1f_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_with(geom_symmap1f map, int i, int j, int k, int l, float x) { return geom_symmap1f_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_symmap_outer(geom_sym1f a, geom_sym1f b) { return geom_symmap1f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_symmap_symmetric_product(geom_sym1f a, geom_sym1f b) { return geom_symmap1f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_apply(geom_symmap1f map, geom_sym1f x) { return geom_symmap1f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_transpose(geom_symmap1f map) { return geom_symmap1f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_multiply(geom_symmap1f a, geom_symmap1f b) { return geom_symmap1f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_transform(geom_symmap1f map, geom_tensor1f f) { return geom_symmap1f_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap1f map, float *data, geom_order order, geom_notation notation) { return geom_symmap1f_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_inverse(geom_symmap1f map) { return geom_symmap1f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap1f map) { return geom_symmap1f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_add(geom_symmap2f a, geom_symmap2f b) { return geom_symmap2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_sub(geom_symmap2f a, geom_symmap2f b) { return geom_symmap2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_negate(geom_symmap2f a) { return geom_symmap2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_scale(geom_symmap2f a, float factor) { return geom_symmap2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_divide(geom_symmap2f a, float divisor) { return geom_symmap2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_symmap2f a) { return geom_symmap2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap2f a, geom_symmap2f b) { return geom_symmap2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap2f a, float *data, int64_t stride) { return geom_symmap2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_symmap2f a) { return geom_symmap2f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_symmap2f map, int i, int j, int k, int l) { return geom_symmap2f_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_with(geom_symmap2f map, int i, int j, int k, int l, float x) { return geom_symmap2f_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_symmap_outer(geom_sym2f a, geom_sym2f b) { return geom_symmap2f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_symmap_symmetric_product(geom_sym2f a, geom_sym2f b) { return geom_symmap2f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_apply(geom_symmap2f map, geom_sym2f x) { return geom_symmap2f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_transpose(geom_symmap2f map) { return geom_symmap2f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_multiply(geom_symmap2f a, geom_symmap2f b) { return geom_symmap2f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_transform(geom_symmap2f map, geom_tensor2f f) { return geom_symmap2f_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap2f map, float *data, geom_order order, geom_notation notation) { return geom_symmap2f_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_inverse(geom_symmap2f map) { return geom_symmap2f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap2f map) { return geom_symmap2f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_add(geom_symmap3f a, geom_symmap3f b) { return geom_symmap3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_sub(geom_symmap3f a, geom_symmap3f b) { return geom_symmap3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_negate(geom_symmap3f a) { return geom_symmap3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_scale(geom_symmap3f a, float factor) { return geom_symmap3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_divide(geom_symmap3f a, float divisor) { return geom_symmap3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_symmap3f a) { return geom_symmap3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap3f a, geom_symmap3f b) { return geom_symmap3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap3f a, float *data, int64_t stride) { return geom_symmap3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_symmap3f a) { return geom_symmap3f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_get(geom_symmap3f map, int i, int j, int k, int l) { return geom_symmap3f_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_with(geom_symmap3f map, int i, int j, int k, int l, float x) { return geom_symmap3f_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_symmap_outer(geom_sym3f a, geom_sym3f b) { return geom_symmap3f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_symmap_symmetric_product(geom_sym3f a, geom_sym3f b) { return geom_symmap3f_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_apply(geom_symmap3f map, geom_sym3f x) { return geom_symmap3f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_transpose(geom_symmap3f map) { return geom_symmap3f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_multiply(geom_symmap3f a, geom_symmap3f b) { return geom_symmap3f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_transform(geom_symmap3f map, geom_tensor3f f) { return geom_symmap3f_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap3f map, float *data, geom_order order, geom_notation notation) { return geom_symmap3f_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_inverse(geom_symmap3f map) { return geom_symmap3f_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap3f map) { return geom_symmap3f_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_add(geom_symmap1d a, geom_symmap1d b) { return geom_symmap1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_sub(geom_symmap1d a, geom_symmap1d b) { return geom_symmap1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_negate(geom_symmap1d a) { return geom_symmap1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_scale(geom_symmap1d a, double factor) { return geom_symmap1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_divide(geom_symmap1d a, double divisor) { return geom_symmap1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_symmap1d a) { return geom_symmap1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap1d a, geom_symmap1d b) { return geom_symmap1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap1d a, double *data, int64_t stride) { return geom_symmap1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_to_float(geom_symmap1d a) { return geom_symmap1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_to_double(geom_symmap1f a) { return geom_symmap1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_symmap1d a) { return geom_symmap1d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_symmap1d map, int i, int j, int k, int l) { return geom_symmap1d_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_with(geom_symmap1d map, int i, int j, int k, int l, double x) { return geom_symmap1d_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_symmap_outer(geom_sym1d a, geom_sym1d b) { return geom_symmap1d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_symmap_symmetric_product(geom_sym1d a, geom_sym1d b) { return geom_symmap1d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_apply(geom_symmap1d map, geom_sym1d x) { return geom_symmap1d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_transpose(geom_symmap1d map) { return geom_symmap1d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_multiply(geom_symmap1d a, geom_symmap1d b) { return geom_symmap1d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_transform(geom_symmap1d map, geom_tensor1d f) { return geom_symmap1d_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap1d map, double *data, geom_order order, geom_notation notation) { return geom_symmap1d_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_inverse(geom_symmap1d map) { return geom_symmap1d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap1d map) { return geom_symmap1d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_add(geom_symmap2d a, geom_symmap2d b) { return geom_symmap2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_sub(geom_symmap2d a, geom_symmap2d b) { return geom_symmap2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_negate(geom_symmap2d a) { return geom_symmap2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_scale(geom_symmap2d a, double factor) { return geom_symmap2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_divide(geom_symmap2d a, double divisor) { return geom_symmap2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_symmap2d a) { return geom_symmap2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap2d a, geom_symmap2d b) { return geom_symmap2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap2d a, double *data, int64_t stride) { return geom_symmap2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_to_float(geom_symmap2d a) { return geom_symmap2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_to_double(geom_symmap2f a) { return geom_symmap2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_symmap2d a) { return geom_symmap2d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_symmap2d map, int i, int j, int k, int l) { return geom_symmap2d_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_with(geom_symmap2d map, int i, int j, int k, int l, double x) { return geom_symmap2d_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_symmap_outer(geom_sym2d a, geom_sym2d b) { return geom_symmap2d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_symmap_symmetric_product(geom_sym2d a, geom_sym2d b) { return geom_symmap2d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_apply(geom_symmap2d map, geom_sym2d x) { return geom_symmap2d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_transpose(geom_symmap2d map) { return geom_symmap2d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_multiply(geom_symmap2d a, geom_symmap2d b) { return geom_symmap2d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_transform(geom_symmap2d map, geom_tensor2d f) { return geom_symmap2d_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap2d map, double *data, geom_order order, geom_notation notation) { return geom_symmap2d_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_inverse(geom_symmap2d map) { return geom_symmap2d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap2d map) { return geom_symmap2d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_add(geom_symmap3d a, geom_symmap3d b) { return geom_symmap3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_sub(geom_symmap3d a, geom_symmap3d b) { return geom_symmap3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_negate(geom_symmap3d a) { return geom_symmap3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_scale(geom_symmap3d a, double factor) { return geom_symmap3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_divide(geom_symmap3d a, double divisor) { return geom_symmap3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_symmap3d a) { return geom_symmap3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_symmap3d a, geom_symmap3d b) { return geom_symmap3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap3d a, double *data, int64_t stride) { return geom_symmap3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_to_float(geom_symmap3d a) { return geom_symmap3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_to_double(geom_symmap3f a) { return geom_symmap3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_symmap3d a) { return geom_symmap3d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_get(geom_symmap3d map, int i, int j, int k, int l) { return geom_symmap3d_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_with(geom_symmap3d map, int i, int j, int k, int l, double x) { return geom_symmap3d_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_symmap_outer(geom_sym3d a, geom_sym3d b) { return geom_symmap3d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_symmap_symmetric_product(geom_sym3d a, geom_sym3d b) { return geom_symmap3d_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_apply(geom_symmap3d map, geom_sym3d x) { return geom_symmap3d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_transpose(geom_symmap3d map) { return geom_symmap3d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_multiply(geom_symmap3d a, geom_symmap3d b) { return geom_symmap3d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_transform(geom_symmap3d map, geom_tensor3d f) { return geom_symmap3d_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap3d map, double *data, geom_order order, geom_notation notation) { return geom_symmap3d_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_inverse(geom_symmap3d map) { return geom_symmap3d_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_is_invertible(geom_symmap3d map) { return geom_symmap3d_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_cholesky(geom_sym1f s) { return geom_sym1f_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_solve(geom_symmap1f map, geom_sym1f s) { return geom_symmap1f_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_cholesky(geom_sym2f s) { return geom_sym2f_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_solve(geom_symmap2f map, geom_sym2f s) { return geom_symmap2f_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_cholesky(geom_sym3f s) { return geom_sym3f_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_solve(geom_symmap3f map, geom_sym3f s) { return geom_symmap3f_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_cholesky(geom_sym1d s) { return geom_sym1d_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_solve(geom_symmap1d map, geom_sym1d s) { return geom_symmap1d_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_cholesky(geom_sym2d s) { return geom_sym2d_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_solve(geom_symmap2d map, geom_sym2d s) { return geom_symmap2d_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_cholesky(geom_sym3d s) { return geom_sym3d_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_solve(geom_symmap3d map, geom_sym3d s) { return geom_symmap3d_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1f geom_merge(geom_moments1f a, geom_moments1f b) { return geom_moments1f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1f geom_extend(geom_moments1f moments, geom_point1f p) { return geom_moments1f_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2f geom_merge(geom_moments2f a, geom_moments2f b) { return geom_moments2f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2f geom_extend(geom_moments2f moments, geom_point2f p) { return geom_moments2f_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3f geom_merge(geom_moments3f a, geom_moments3f b) { return geom_moments3f_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3f geom_extend(geom_moments3f moments, geom_point3f p) { return geom_moments3f_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1d geom_merge(geom_moments1d a, geom_moments1d b) { return geom_moments1d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1d geom_extend(geom_moments1d moments, geom_point1d p) { return geom_moments1d_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2d geom_merge(geom_moments2d a, geom_moments2d b) { return geom_moments2d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2d geom_extend(geom_moments2d moments, geom_point2d p) { return geom_moments2d_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3d geom_merge(geom_moments3d a, geom_moments3d b) { return geom_moments3d_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3d geom_extend(geom_moments3d moments, geom_point3d p) { return geom_moments3d_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_point2f a, geom_point2f b, geom_point2f c) { return geom_point2f_orientation(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_in_circle(geom_point2f a, geom_point2f b, geom_point2f c, geom_point2f p) { return geom_point2f_in_circle(a, b, c, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d) { return geom_point3f_orientation(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_in_sphere(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d, geom_point3f p) { return geom_point3f_in_sphere(a, b, c, d, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_point2d a, geom_point2d b, geom_point2d c) { return geom_point2d_orientation(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_in_circle(geom_point2d a, geom_point2d b, geom_point2d c, geom_point2d p) { return geom_point2d_in_circle(a, b, c, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d) { return geom_point3d_orientation(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_in_sphere(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d, geom_point3d p) { return geom_point3d_in_sphere(a, b, c, d, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1f geom_svd(geom_tensor1f a) { return geom_tensor1f_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1f geom_signed_svd(geom_tensor1f a) { return geom_tensor1f_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1f geom_singular_values(geom_tensor1f a) { return geom_tensor1f_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1f geom_polar(geom_tensor1f a) { return geom_tensor1f_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_nearest_rotation(geom_tensor1f a) { return geom_tensor1f_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_pseudo_inverse(geom_tensor1f a, float relative_cutoff) { return geom_tensor1f_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1f geom_polar_derivative(geom_tensor1f a, geom_tensor1f direction) { return geom_tensor1f_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_nearest_rotation_derivative(geom_tensor1f a, geom_tensor1f direction) { return geom_tensor1f_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2f geom_svd(geom_tensor2f a) { return geom_tensor2f_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2f geom_signed_svd(geom_tensor2f a) { return geom_tensor2f_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_singular_values(geom_tensor2f a) { return geom_tensor2f_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2f geom_polar(geom_tensor2f a) { return geom_tensor2f_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_nearest_rotation(geom_tensor2f a) { return geom_tensor2f_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_pseudo_inverse(geom_tensor2f a, float relative_cutoff) { return geom_tensor2f_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2f geom_polar_derivative(geom_tensor2f a, geom_tensor2f direction) { return geom_tensor2f_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_nearest_rotation_derivative(geom_tensor2f a, geom_tensor2f direction) { return geom_tensor2f_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3f geom_svd(geom_tensor3f a) { return geom_tensor3f_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3f geom_signed_svd(geom_tensor3f a) { return geom_tensor3f_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_singular_values(geom_tensor3f a) { return geom_tensor3f_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3f geom_polar(geom_tensor3f a) { return geom_tensor3f_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_nearest_rotation(geom_tensor3f a) { return geom_tensor3f_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_pseudo_inverse(geom_tensor3f a, float relative_cutoff) { return geom_tensor3f_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3f geom_polar_derivative(geom_tensor3f a, geom_tensor3f direction) { return geom_tensor3f_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_nearest_rotation_derivative(geom_tensor3f a, geom_tensor3f direction) { return geom_tensor3f_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1d geom_svd(geom_tensor1d a) { return geom_tensor1d_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1d geom_signed_svd(geom_tensor1d a) { return geom_tensor1d_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1d geom_singular_values(geom_tensor1d a) { return geom_tensor1d_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1d geom_polar(geom_tensor1d a) { return geom_tensor1d_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_nearest_rotation(geom_tensor1d a) { return geom_tensor1d_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_pseudo_inverse(geom_tensor1d a, double relative_cutoff) { return geom_tensor1d_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1d geom_polar_derivative(geom_tensor1d a, geom_tensor1d direction) { return geom_tensor1d_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_nearest_rotation_derivative(geom_tensor1d a, geom_tensor1d direction) { return geom_tensor1d_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2d geom_svd(geom_tensor2d a) { return geom_tensor2d_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2d geom_signed_svd(geom_tensor2d a) { return geom_tensor2d_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_singular_values(geom_tensor2d a) { return geom_tensor2d_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2d geom_polar(geom_tensor2d a) { return geom_tensor2d_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_nearest_rotation(geom_tensor2d a) { return geom_tensor2d_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_pseudo_inverse(geom_tensor2d a, double relative_cutoff) { return geom_tensor2d_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2d geom_polar_derivative(geom_tensor2d a, geom_tensor2d direction) { return geom_tensor2d_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_nearest_rotation_derivative(geom_tensor2d a, geom_tensor2d direction) { return geom_tensor2d_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3d geom_svd(geom_tensor3d a) { return geom_tensor3d_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3d geom_signed_svd(geom_tensor3d a) { return geom_tensor3d_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_singular_values(geom_tensor3d a) { return geom_tensor3d_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3d geom_polar(geom_tensor3d a) { return geom_tensor3d_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_nearest_rotation(geom_tensor3d a) { return geom_tensor3d_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_pseudo_inverse(geom_tensor3d a, double relative_cutoff) { return geom_tensor3d_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3d geom_polar_derivative(geom_tensor3d a, geom_tensor3d direction) { return geom_tensor3d_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_nearest_rotation_derivative(geom_tensor3d a, geom_tensor3d direction) { return geom_tensor3d_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_add(geom_quatf a, geom_quatf b) { return geom_quatf_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_sub(geom_quatf a, geom_quatf b) { return geom_quatf_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_negate(geom_quatf q) { return geom_quatf_negate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_scale(geom_quatf q, float factor) { return geom_quatf_scale(q, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_divide(geom_quatf q, float divisor) { return geom_quatf_divide(q, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_dot(geom_quatf a, geom_quatf b) { return geom_quatf_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_quatf q) { return geom_quatf_square(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quatf a, geom_quatf b) { return geom_quatf_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_conjugate(geom_quatf q) { return geom_quatf_conjugate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_multiply(geom_quatf a, geom_quatf b) { return geom_quatf_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_quatf q) { return geom_quatf_norm(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_normalize(geom_quatf q) { return geom_quatf_normalize(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_inverse(geom_quatf q) { return geom_quatf_inverse(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_to_tensor(geom_quatf q) { return geom_quatf_to_tensor(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_rotate(geom_quatf q, geom_vector3f v) { return geom_quatf_rotate(q, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_quat_from_tensor(geom_tensor3f r) { return geom_quatf_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_quat_from_axis_angle(geom_vector3f axis, float angle) { return geom_quatf_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_quat_from_rotation_vector(geom_vector3f v) { return geom_quatf_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_angle(geom_quatf q) { return geom_quatf_angle(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_axis(geom_quatf q) { return geom_quatf_axis(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_to_rotation_vector(geom_quatf q) { return geom_quatf_to_rotation_vector(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_quat_between(geom_vector3f a, geom_vector3f b) { return geom_quatf_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_slerp(geom_quatf a, geom_quatf b, float t) { return geom_quatf_slerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_add(geom_quatd a, geom_quatd b) { return geom_quatd_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_sub(geom_quatd a, geom_quatd b) { return geom_quatd_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_negate(geom_quatd q) { return geom_quatd_negate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_scale(geom_quatd q, double factor) { return geom_quatd_scale(q, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_divide(geom_quatd q, double divisor) { return geom_quatd_divide(q, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_dot(geom_quatd a, geom_quatd b) { return geom_quatd_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_quatd q) { return geom_quatd_square(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quatd a, geom_quatd b) { return geom_quatd_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_conjugate(geom_quatd q) { return geom_quatd_conjugate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_multiply(geom_quatd a, geom_quatd b) { return geom_quatd_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_quatd q) { return geom_quatd_norm(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_normalize(geom_quatd q) { return geom_quatd_normalize(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_inverse(geom_quatd q) { return geom_quatd_inverse(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_to_tensor(geom_quatd q) { return geom_quatd_to_tensor(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_rotate(geom_quatd q, geom_vector3d v) { return geom_quatd_rotate(q, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_quat_from_tensor(geom_tensor3d r) { return geom_quatd_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_quat_from_axis_angle(geom_vector3d axis, double angle) { return geom_quatd_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_quat_from_rotation_vector(geom_vector3d v) { return geom_quatd_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_angle(geom_quatd q) { return geom_quatd_angle(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_axis(geom_quatd q) { return geom_quatd_axis(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_to_rotation_vector(geom_quatd q) { return geom_quatd_to_rotation_vector(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_quat_between(geom_vector3d a, geom_vector3d b) { return geom_quatd_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_slerp(geom_quatd a, geom_quatd b, double t) { return geom_quatd_slerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_to_float(geom_quatd q) { return geom_quatd_to_float(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_to_double(geom_quatf q) { return geom_quatf_to_double(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_rotation_angle(geom_tensor2f a) { return geom_tensor2f_rotation_angle(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2f geom_rotate(geom_vector2f v, float angle) { return geom_vector2f_rotate(v, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_rotation_angle(geom_tensor2d a) { return geom_tensor2d_rotation_angle(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2d geom_rotate(geom_vector2d v, double angle) { return geom_vector2d_rotate(v, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment1f a, geom_segment1f b) { return geom_segment1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1f geom_segment_make(geom_point1f a, geom_point1f b) { return geom_segment1f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_closest_point(geom_segment1f segment, geom_point1f p) { return geom_segment1f_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_segment1f segment, geom_point1f p) { return geom_segment1f_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1f geom_closest_points(geom_segment1f first, geom_segment1f second) { return geom_segment1f_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment2f a, geom_segment2f b) { return geom_segment2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2f geom_segment_make(geom_point2f a, geom_point2f b) { return geom_segment2f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_closest_point(geom_segment2f segment, geom_point2f p) { return geom_segment2f_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_segment2f segment, geom_point2f p) { return geom_segment2f_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2f geom_closest_points(geom_segment2f first, geom_segment2f second) { return geom_segment2f_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment3f a, geom_segment3f b) { return geom_segment3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3f geom_segment_make(geom_point3f a, geom_point3f b) { return geom_segment3f_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_closest_point(geom_segment3f segment, geom_point3f p) { return geom_segment3f_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_segment3f segment, geom_point3f p) { return geom_segment3f_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3f geom_closest_points(geom_segment3f first, geom_segment3f second) { return geom_segment3f_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment1d a, geom_segment1d b) { return geom_segment1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1f geom_to_float(geom_segment1d a) { return geom_segment1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1d geom_to_double(geom_segment1f a) { return geom_segment1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1d geom_segment_make(geom_point1d a, geom_point1d b) { return geom_segment1d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_closest_point(geom_segment1d segment, geom_point1d p) { return geom_segment1d_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_segment1d segment, geom_point1d p) { return geom_segment1d_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1d geom_closest_points(geom_segment1d first, geom_segment1d second) { return geom_segment1d_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment2d a, geom_segment2d b) { return geom_segment2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2f geom_to_float(geom_segment2d a) { return geom_segment2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2d geom_to_double(geom_segment2f a) { return geom_segment2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2d geom_segment_make(geom_point2d a, geom_point2d b) { return geom_segment2d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_closest_point(geom_segment2d segment, geom_point2d p) { return geom_segment2d_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_segment2d segment, geom_point2d p) { return geom_segment2d_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2d geom_closest_points(geom_segment2d first, geom_segment2d second) { return geom_segment2d_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_segment3d a, geom_segment3d b) { return geom_segment3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3f geom_to_float(geom_segment3d a) { return geom_segment3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3d geom_to_double(geom_segment3f a) { return geom_segment3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3d geom_segment_make(geom_point3d a, geom_point3d b) { return geom_segment3d_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_closest_point(geom_segment3d segment, geom_point3d p) { return geom_segment3d_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_segment3d segment, geom_point3d p) { return geom_segment3d_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3d geom_closest_points(geom_segment3d first, geom_segment3d second) { return geom_segment3d_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_triangle2f a, geom_triangle2f b) { return geom_triangle2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2f geom_triangle_make(geom_point2f a, geom_point2f b, geom_point2f c) { return geom_triangle2f_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_closest_point(geom_triangle2f triangle, geom_point2f p) { return geom_triangle2f_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_triangle2f triangle, geom_point2f p) { return geom_triangle2f_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_area(geom_triangle2f triangle) { return geom_triangle2f_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_signed_area(geom_triangle2f triangle) { return geom_triangle2f_signed_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_triangle2f triangle) { return geom_triangle2f_orientation(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_triangle2f triangle, geom_point2f p) { return geom_triangle2f_contains(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_barycentric(geom_triangle2f triangle, geom_point2f p) { return geom_triangle2f_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_triangle3f a, geom_triangle3f b) { return geom_triangle3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3f geom_triangle_make(geom_point3f a, geom_point3f b, geom_point3f c) { return geom_triangle3f_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_closest_point(geom_triangle3f triangle, geom_point3f p) { return geom_triangle3f_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_distance(geom_triangle3f triangle, geom_point3f p) { return geom_triangle3f_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_area(geom_triangle3f triangle) { return geom_triangle3f_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_normal(geom_triangle3f triangle) { return geom_triangle3f_normal(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_barycentric(geom_triangle3f triangle, geom_point3f p) { return geom_triangle3f_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_triangle3f a, geom_triangle3f b) { return geom_triangle3f_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_triangle2d a, geom_triangle2d b) { return geom_triangle2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2f geom_to_float(geom_triangle2d a) { return geom_triangle2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2d geom_to_double(geom_triangle2f a) { return geom_triangle2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2d geom_triangle_make(geom_point2d a, geom_point2d b, geom_point2d c) { return geom_triangle2d_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_closest_point(geom_triangle2d triangle, geom_point2d p) { return geom_triangle2d_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_triangle2d triangle, geom_point2d p) { return geom_triangle2d_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_area(geom_triangle2d triangle) { return geom_triangle2d_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_signed_area(geom_triangle2d triangle) { return geom_triangle2d_signed_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_triangle2d triangle) { return geom_triangle2d_orientation(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_triangle2d triangle, geom_point2d p) { return geom_triangle2d_contains(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_barycentric(geom_triangle2d triangle, geom_point2d p) { return geom_triangle2d_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_triangle3d a, geom_triangle3d b) { return geom_triangle3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3f geom_to_float(geom_triangle3d a) { return geom_triangle3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3d geom_to_double(geom_triangle3f a) { return geom_triangle3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3d geom_triangle_make(geom_point3d a, geom_point3d b, geom_point3d c) { return geom_triangle3d_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_closest_point(geom_triangle3d triangle, geom_point3d p) { return geom_triangle3d_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_distance(geom_triangle3d triangle, geom_point3d p) { return geom_triangle3d_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_area(geom_triangle3d triangle) { return geom_triangle3d_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_normal(geom_triangle3d triangle) { return geom_triangle3d_normal(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_barycentric(geom_triangle3d triangle, geom_point3d p) { return geom_triangle3d_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_overlaps(geom_triangle3d a, geom_triangle3d b) { return geom_triangle3d_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tetrahedron3f a, geom_tetrahedron3f b) { return geom_tetrahedron3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3f geom_tetrahedron_make(geom_point3f a, geom_point3f b, geom_point3f c, geom_point3f d) { return geom_tetrahedron3f_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_tetrahedron3f t) { return geom_tetrahedron3f_orientation(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_signed_volume(geom_tetrahedron3f t) { return geom_tetrahedron3f_signed_volume(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3f geom_barycentric(geom_tetrahedron3f t, geom_point3f p) { return geom_tetrahedron3f_barycentric(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_tetrahedron3f t, geom_point3f p) { return geom_tetrahedron3f_contains(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tetrahedron3d a, geom_tetrahedron3d b) { return geom_tetrahedron3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3f geom_to_float(geom_tetrahedron3d a) { return geom_tetrahedron3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3d geom_to_double(geom_tetrahedron3f a) { return geom_tetrahedron3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3d geom_tetrahedron_make(geom_point3d a, geom_point3d b, geom_point3d c, geom_point3d d) { return geom_tetrahedron3d_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV int geom_orientation(geom_tetrahedron3d t) { return geom_tetrahedron3d_orientation(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_signed_volume(geom_tetrahedron3d t) { return geom_tetrahedron3d_signed_volume(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3d geom_barycentric(geom_tetrahedron3d t, geom_point3d p) { return geom_tetrahedron3d_barycentric(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_contains(geom_tetrahedron3d t, geom_point3d p) { return geom_tetrahedron3d_contains(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray1f a, geom_ray1f b) { return geom_ray1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1f geom_ray_make(geom_point1f origin, geom_vector1f direction) { return geom_ray1f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1f geom_at(geom_ray1f ray, float t) { return geom_ray1f_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1f geom_hit_box(geom_ray1f ray, geom_box1f box) { return geom_ray1f_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray2f a, geom_ray2f b) { return geom_ray2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2f geom_ray_make(geom_point2f origin, geom_vector2f direction) { return geom_ray2f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_at(geom_ray2f ray, float t) { return geom_ray2f_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2f geom_hit_box(geom_ray2f ray, geom_box2f box) { return geom_ray2f_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2f geom_hit_sphere(geom_ray2f ray, geom_point2f centre, float radius) { return geom_ray2f_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray3f a, geom_ray3f b) { return geom_ray3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3f geom_ray_make(geom_point3f origin, geom_vector3f direction) { return geom_ray3f_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_at(geom_ray3f ray, float t) { return geom_ray3f_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3f geom_hit_box(geom_ray3f ray, geom_box3f box) { return geom_ray3f_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3f geom_hit_triangle(geom_ray3f ray, geom_triangle3f triangle) { return geom_ray3f_hit_triangle(ray, triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3f geom_hit_sphere(geom_ray3f ray, geom_point3f centre, float radius) { return geom_ray3f_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray1d a, geom_ray1d b) { return geom_ray1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1f geom_to_float(geom_ray1d a) { return geom_ray1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1d geom_to_double(geom_ray1f a) { return geom_ray1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1d geom_ray_make(geom_point1d origin, geom_vector1d direction) { return geom_ray1d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1d geom_at(geom_ray1d ray, double t) { return geom_ray1d_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1d geom_hit_box(geom_ray1d ray, geom_box1d box) { return geom_ray1d_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray2d a, geom_ray2d b) { return geom_ray2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2f geom_to_float(geom_ray2d a) { return geom_ray2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2d geom_to_double(geom_ray2f a) { return geom_ray2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2d geom_ray_make(geom_point2d origin, geom_vector2d direction) { return geom_ray2d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_at(geom_ray2d ray, double t) { return geom_ray2d_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2d geom_hit_box(geom_ray2d ray, geom_box2d box) { return geom_ray2d_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2d geom_hit_sphere(geom_ray2d ray, geom_point2d centre, double radius) { return geom_ray2d_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_ray3d a, geom_ray3d b) { return geom_ray3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3f geom_to_float(geom_ray3d a) { return geom_ray3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3d geom_to_double(geom_ray3f a) { return geom_ray3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3d geom_ray_make(geom_point3d origin, geom_vector3d direction) { return geom_ray3d_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_at(geom_ray3d ray, double t) { return geom_ray3d_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3d geom_hit_box(geom_ray3d ray, geom_box3d box) { return geom_ray3d_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3d geom_hit_triangle(geom_ray3d ray, geom_triangle3d triangle) { return geom_ray3d_hit_triangle(ray, triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3d geom_hit_sphere(geom_ray3d ray, geom_point3d centre, double radius) { return geom_ray3d_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_function(geom_eigen1f e, geom_vector1f values) { return geom_eigen1f_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sqrt(geom_sym1f s) { return geom_sym1f_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_log(geom_sym1f s) { return geom_sym1f_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_exp(geom_sym1f s) { return geom_sym1f_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_pow(geom_sym1f s, float exponent) { return geom_sym1f_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_positive_part(geom_sym1f s) { return geom_sym1f_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_function(geom_eigen2f e, geom_vector2f values) { return geom_eigen2f_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sqrt(geom_sym2f s) { return geom_sym2f_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_log(geom_sym2f s) { return geom_sym2f_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_exp(geom_sym2f s) { return geom_sym2f_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_pow(geom_sym2f s, float exponent) { return geom_sym2f_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_positive_part(geom_sym2f s) { return geom_sym2f_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_function(geom_eigen3f e, geom_vector3f values) { return geom_eigen3f_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sqrt(geom_sym3f s) { return geom_sym3f_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_log(geom_sym3f s) { return geom_sym3f_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_exp(geom_sym3f s) { return geom_sym3f_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_pow(geom_sym3f s, float exponent) { return geom_sym3f_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_positive_part(geom_sym3f s) { return geom_sym3f_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_function(geom_eigen1d e, geom_vector1d values) { return geom_eigen1d_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sqrt(geom_sym1d s) { return geom_sym1d_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_log(geom_sym1d s) { return geom_sym1d_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_exp(geom_sym1d s) { return geom_sym1d_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_pow(geom_sym1d s, double exponent) { return geom_sym1d_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_positive_part(geom_sym1d s) { return geom_sym1d_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_function(geom_eigen2d e, geom_vector2d values) { return geom_eigen2d_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sqrt(geom_sym2d s) { return geom_sym2d_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_log(geom_sym2d s) { return geom_sym2d_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_exp(geom_sym2d s) { return geom_sym2d_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_pow(geom_sym2d s, double exponent) { return geom_sym2d_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_positive_part(geom_sym2d s) { return geom_sym2d_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_function(geom_eigen3d e, geom_vector3d values) { return geom_eigen3d_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sqrt(geom_sym3d s) { return geom_sym3d_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_log(geom_sym3d s) { return geom_sym3d_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_exp(geom_sym3d s) { return geom_sym3d_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_pow(geom_sym3d s, double exponent) { return geom_sym3d_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_positive_part(geom_sym3d s) { return geom_sym3d_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_function_derivative(geom_eigen1f e, geom_sym1f differences, geom_sym1f direction) { return geom_eigen1f_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_function_tangent(geom_eigen1f e, geom_sym1f differences) { return geom_eigen1f_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_sqrt_derivative(geom_sym1f s, geom_sym1f direction) { return geom_sym1f_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_sqrt_tangent(geom_sym1f s) { return geom_sym1f_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_log_derivative(geom_sym1f s, geom_sym1f direction) { return geom_sym1f_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_log_tangent(geom_sym1f s) { return geom_sym1f_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_exp_derivative(geom_sym1f s, geom_sym1f direction) { return geom_sym1f_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_exp_tangent(geom_sym1f s) { return geom_sym1f_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_pow_derivative(geom_sym1f s, float exponent, geom_sym1f direction) { return geom_sym1f_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_pow_tangent(geom_sym1f s, float exponent) { return geom_sym1f_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_positive_part_derivative(geom_sym1f s, geom_sym1f direction) { return geom_sym1f_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_positive_part_tangent(geom_sym1f s) { return geom_sym1f_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_function_derivative(geom_eigen2f e, geom_sym2f differences, geom_sym2f direction) { return geom_eigen2f_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_function_tangent(geom_eigen2f e, geom_sym2f differences) { return geom_eigen2f_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_sqrt_derivative(geom_sym2f s, geom_sym2f direction) { return geom_sym2f_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_sqrt_tangent(geom_sym2f s) { return geom_sym2f_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_log_derivative(geom_sym2f s, geom_sym2f direction) { return geom_sym2f_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_log_tangent(geom_sym2f s) { return geom_sym2f_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_exp_derivative(geom_sym2f s, geom_sym2f direction) { return geom_sym2f_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_exp_tangent(geom_sym2f s) { return geom_sym2f_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_pow_derivative(geom_sym2f s, float exponent, geom_sym2f direction) { return geom_sym2f_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_pow_tangent(geom_sym2f s, float exponent) { return geom_sym2f_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_positive_part_derivative(geom_sym2f s, geom_sym2f direction) { return geom_sym2f_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_positive_part_tangent(geom_sym2f s) { return geom_sym2f_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_function_derivative(geom_eigen3f e, geom_sym3f differences, geom_sym3f direction) { return geom_eigen3f_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_function_tangent(geom_eigen3f e, geom_sym3f differences) { return geom_eigen3f_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_sqrt_derivative(geom_sym3f s, geom_sym3f direction) { return geom_sym3f_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_sqrt_tangent(geom_sym3f s) { return geom_sym3f_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_log_derivative(geom_sym3f s, geom_sym3f direction) { return geom_sym3f_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_log_tangent(geom_sym3f s) { return geom_sym3f_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_exp_derivative(geom_sym3f s, geom_sym3f direction) { return geom_sym3f_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_exp_tangent(geom_sym3f s) { return geom_sym3f_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_pow_derivative(geom_sym3f s, float exponent, geom_sym3f direction) { return geom_sym3f_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_pow_tangent(geom_sym3f s, float exponent) { return geom_sym3f_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_positive_part_derivative(geom_sym3f s, geom_sym3f direction) { return geom_sym3f_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_positive_part_tangent(geom_sym3f s) { return geom_sym3f_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_function_derivative(geom_eigen1d e, geom_sym1d differences, geom_sym1d direction) { return geom_eigen1d_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_function_tangent(geom_eigen1d e, geom_sym1d differences) { return geom_eigen1d_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_sqrt_derivative(geom_sym1d s, geom_sym1d direction) { return geom_sym1d_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_sqrt_tangent(geom_sym1d s) { return geom_sym1d_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_log_derivative(geom_sym1d s, geom_sym1d direction) { return geom_sym1d_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_log_tangent(geom_sym1d s) { return geom_sym1d_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_exp_derivative(geom_sym1d s, geom_sym1d direction) { return geom_sym1d_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_exp_tangent(geom_sym1d s) { return geom_sym1d_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_pow_derivative(geom_sym1d s, double exponent, geom_sym1d direction) { return geom_sym1d_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_pow_tangent(geom_sym1d s, double exponent) { return geom_sym1d_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_positive_part_derivative(geom_sym1d s, geom_sym1d direction) { return geom_sym1d_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_positive_part_tangent(geom_sym1d s) { return geom_sym1d_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_function_derivative(geom_eigen2d e, geom_sym2d differences, geom_sym2d direction) { return geom_eigen2d_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_function_tangent(geom_eigen2d e, geom_sym2d differences) { return geom_eigen2d_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_sqrt_derivative(geom_sym2d s, geom_sym2d direction) { return geom_sym2d_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_sqrt_tangent(geom_sym2d s) { return geom_sym2d_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_log_derivative(geom_sym2d s, geom_sym2d direction) { return geom_sym2d_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_log_tangent(geom_sym2d s) { return geom_sym2d_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_exp_derivative(geom_sym2d s, geom_sym2d direction) { return geom_sym2d_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_exp_tangent(geom_sym2d s) { return geom_sym2d_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_pow_derivative(geom_sym2d s, double exponent, geom_sym2d direction) { return geom_sym2d_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_pow_tangent(geom_sym2d s, double exponent) { return geom_sym2d_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_positive_part_derivative(geom_sym2d s, geom_sym2d direction) { return geom_sym2d_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_positive_part_tangent(geom_sym2d s) { return geom_sym2d_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_function_derivative(geom_eigen3d e, geom_sym3d differences, geom_sym3d direction) { return geom_eigen3d_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_function_tangent(geom_eigen3d e, geom_sym3d differences) { return geom_eigen3d_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_sqrt_derivative(geom_sym3d s, geom_sym3d direction) { return geom_sym3d_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_sqrt_tangent(geom_sym3d s) { return geom_sym3d_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_log_derivative(geom_sym3d s, geom_sym3d direction) { return geom_sym3d_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_log_tangent(geom_sym3d s) { return geom_sym3d_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_exp_derivative(geom_sym3d s, geom_sym3d direction) { return geom_sym3d_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_exp_tangent(geom_sym3d s) { return geom_sym3d_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_pow_derivative(geom_sym3d s, double exponent, geom_sym3d direction) { return geom_sym3d_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_pow_tangent(geom_sym3d s, double exponent) { return geom_sym3d_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_positive_part_derivative(geom_sym3d s, geom_sym3d direction) { return geom_sym3d_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_positive_part_tangent(geom_sym3d s) { return geom_sym3d_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2f geom_to_polar(geom_point2f p) { return geom_point2f_to_polar(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_point_from_polar(geom_polarpoint2f polar) { return geom_point2f_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3f geom_to_cylindrical(geom_point3f p) { return geom_point3f_to_cylindrical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_point_from_cylindrical(geom_cylindricalpoint3f cylindrical) { return geom_point3f_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3f geom_to_spherical(geom_point3f p) { return geom_point3f_to_spherical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_point_from_spherical(geom_sphericalpoint3f spherical) { return geom_point3f_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2d geom_to_polar(geom_point2d p) { return geom_point2d_to_polar(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_point_from_polar(geom_polarpoint2d polar) { return geom_point2d_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3d geom_to_cylindrical(geom_point3d p) { return geom_point3d_to_cylindrical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_point_from_cylindrical(geom_cylindricalpoint3d cylindrical) { return geom_point3d_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3d geom_to_spherical(geom_point3d p) { return geom_point3d_to_spherical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_point_from_spherical(geom_sphericalpoint3d spherical) { return geom_point3d_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatf geom_quat_from_euler(geom_vector3f angles, geom_euler convention) { return geom_quatf_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3f geom_to_euler(geom_quatf q, geom_euler convention) { return geom_quatf_to_euler(q, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatd geom_quat_from_euler(geom_vector3d angles, geom_euler convention) { return geom_quatd_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3d geom_to_euler(geom_quatd q, geom_euler convention) { return geom_quatd_to_euler(q, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_symmap_orthotropic(geom_sym3f normal, geom_vector3f shear) { return geom_symmap3f_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_symmap_from_moduli(geom_vector3f young, geom_vector3f poisson, geom_vector3f shear) { return geom_symmap3f_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_youngs_modulus(geom_symmap3f stiffness, geom_vector3f direction) { return geom_symmap3f_youngs_modulus(stiffness, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_symmap_orthotropic(geom_sym3d normal, geom_vector3d shear) { return geom_symmap3d_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_symmap_from_moduli(geom_vector3d young, geom_vector3d poisson, geom_vector3d shear) { return geom_symmap3d_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_youngs_modulus(geom_symmap3d stiffness, geom_vector3d direction) { return geom_symmap3d_youngs_modulus(stiffness, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_triangle_shape_values(geom_point2f xi, float *values) { return geom_triangle2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_at(geom_triangle2f cell, geom_point2f xi) { return geom_triangle2f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_jacobian(geom_triangle2f cell, geom_point2f xi) { return geom_triangle2f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2f geom_shape_gradients(geom_triangle2f cell, geom_point2f xi) { return geom_triangle2f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_to_reference(geom_triangle2f cell, geom_point2f p) { return geom_triangle2f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadratictriangle2f a, geom_quadratictriangle2f b) { return geom_quadratictriangle2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictriangle_shape_values(geom_point2f xi, float *values) { return geom_quadratictriangle2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_at(geom_quadratictriangle2f cell, geom_point2f xi) { return geom_quadratictriangle2f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_jacobian(geom_quadratictriangle2f cell, geom_point2f xi) { return geom_quadratictriangle2f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2f geom_shape_gradients(geom_quadratictriangle2f cell, geom_point2f xi) { return geom_quadratictriangle2f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_to_reference(geom_quadratictriangle2f cell, geom_point2f p) { return geom_quadratictriangle2f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadrilateral2f a, geom_quadrilateral2f b) { return geom_quadrilateral2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadrilateral_shape_values(geom_point2f xi, float *values) { return geom_quadrilateral2f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_at(geom_quadrilateral2f cell, geom_point2f xi) { return geom_quadrilateral2f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_jacobian(geom_quadrilateral2f cell, geom_point2f xi) { return geom_quadrilateral2f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2f geom_shape_gradients(geom_quadrilateral2f cell, geom_point2f xi) { return geom_quadrilateral2f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2f geom_to_reference(geom_quadrilateral2f cell, geom_point2f p) { return geom_quadrilateral2f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_tetrahedron_shape_values(geom_point3f xi, float *values) { return geom_tetrahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_at(geom_tetrahedron3f cell, geom_point3f xi) { return geom_tetrahedron3f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_jacobian(geom_tetrahedron3f cell, geom_point3f xi) { return geom_tetrahedron3f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3f geom_shape_gradients(geom_tetrahedron3f cell, geom_point3f xi) { return geom_tetrahedron3f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_to_reference(geom_tetrahedron3f cell, geom_point3f p) { return geom_tetrahedron3f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadratictetrahedron3f a, geom_quadratictetrahedron3f b) { return geom_quadratictetrahedron3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictetrahedron_shape_values(geom_point3f xi, float *values) { return geom_quadratictetrahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_at(geom_quadratictetrahedron3f cell, geom_point3f xi) { return geom_quadratictetrahedron3f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_jacobian(geom_quadratictetrahedron3f cell, geom_point3f xi) { return geom_quadratictetrahedron3f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3f geom_shape_gradients(geom_quadratictetrahedron3f cell, geom_point3f xi) { return geom_quadratictetrahedron3f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_to_reference(geom_quadratictetrahedron3f cell, geom_point3f p) { return geom_quadratictetrahedron3f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_hexahedron3f a, geom_hexahedron3f b) { return geom_hexahedron3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_hexahedron_shape_values(geom_point3f xi, float *values) { return geom_hexahedron3f_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_at(geom_hexahedron3f cell, geom_point3f xi) { return geom_hexahedron3f_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_jacobian(geom_hexahedron3f cell, geom_point3f xi) { return geom_hexahedron3f_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3f geom_shape_gradients(geom_hexahedron3f cell, geom_point3f xi) { return geom_hexahedron3f_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3f geom_to_reference(geom_hexahedron3f cell, geom_point3f p) { return geom_hexahedron3f_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_triangle_shape_values(geom_point2d xi, double *values) { return geom_triangle2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_at(geom_triangle2d cell, geom_point2d xi) { return geom_triangle2d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_jacobian(geom_triangle2d cell, geom_point2d xi) { return geom_triangle2d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2d geom_shape_gradients(geom_triangle2d cell, geom_point2d xi) { return geom_triangle2d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_to_reference(geom_triangle2d cell, geom_point2d p) { return geom_triangle2d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadratictriangle2d a, geom_quadratictriangle2d b) { return geom_quadratictriangle2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2f geom_to_float(geom_quadratictriangle2d a) { return geom_quadratictriangle2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictriangle2d geom_to_double(geom_quadratictriangle2f a) { return geom_quadratictriangle2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictriangle_shape_values(geom_point2d xi, double *values) { return geom_quadratictriangle2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_at(geom_quadratictriangle2d cell, geom_point2d xi) { return geom_quadratictriangle2d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_jacobian(geom_quadratictriangle2d cell, geom_point2d xi) { return geom_quadratictriangle2d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2d geom_shape_gradients(geom_quadratictriangle2d cell, geom_point2d xi) { return geom_quadratictriangle2d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_to_reference(geom_quadratictriangle2d cell, geom_point2d p) { return geom_quadratictriangle2d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadrilateral2d a, geom_quadrilateral2d b) { return geom_quadrilateral2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2f geom_to_float(geom_quadrilateral2d a) { return geom_quadrilateral2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateral2d geom_to_double(geom_quadrilateral2f a) { return geom_quadrilateral2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadrilateral_shape_values(geom_point2d xi, double *values) { return geom_quadrilateral2d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_at(geom_quadrilateral2d cell, geom_point2d xi) { return geom_quadrilateral2d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_jacobian(geom_quadrilateral2d cell, geom_point2d xi) { return geom_quadrilateral2d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2d geom_shape_gradients(geom_quadrilateral2d cell, geom_point2d xi) { return geom_quadrilateral2d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2d geom_to_reference(geom_quadrilateral2d cell, geom_point2d p) { return geom_quadrilateral2d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_tetrahedron_shape_values(geom_point3d xi, double *values) { return geom_tetrahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_at(geom_tetrahedron3d cell, geom_point3d xi) { return geom_tetrahedron3d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_jacobian(geom_tetrahedron3d cell, geom_point3d xi) { return geom_tetrahedron3d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3d geom_shape_gradients(geom_tetrahedron3d cell, geom_point3d xi) { return geom_tetrahedron3d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_to_reference(geom_tetrahedron3d cell, geom_point3d p) { return geom_tetrahedron3d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_quadratictetrahedron3d a, geom_quadratictetrahedron3d b) { return geom_quadratictetrahedron3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3f geom_to_float(geom_quadratictetrahedron3d a) { return geom_quadratictetrahedron3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedron3d geom_to_double(geom_quadratictetrahedron3f a) { return geom_quadratictetrahedron3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictetrahedron_shape_values(geom_point3d xi, double *values) { return geom_quadratictetrahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_at(geom_quadratictetrahedron3d cell, geom_point3d xi) { return geom_quadratictetrahedron3d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_jacobian(geom_quadratictetrahedron3d cell, geom_point3d xi) { return geom_quadratictetrahedron3d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3d geom_shape_gradients(geom_quadratictetrahedron3d cell, geom_point3d xi) { return geom_quadratictetrahedron3d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_to_reference(geom_quadratictetrahedron3d cell, geom_point3d p) { return geom_quadratictetrahedron3d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_hexahedron3d a, geom_hexahedron3d b) { return geom_hexahedron3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3f geom_to_float(geom_hexahedron3d a) { return geom_hexahedron3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedron3d geom_to_double(geom_hexahedron3f a) { return geom_hexahedron3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_hexahedron_shape_values(geom_point3d xi, double *values) { return geom_hexahedron3d_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_at(geom_hexahedron3d cell, geom_point3d xi) { return geom_hexahedron3d_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_jacobian(geom_hexahedron3d cell, geom_point3d xi) { return geom_hexahedron3d_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3d geom_shape_gradients(geom_hexahedron3d cell, geom_point3d xi) { return geom_hexahedron3d_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3d geom_to_reference(geom_hexahedron3d cell, geom_point3d p) { return geom_hexahedron3d_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_left_cauchy_green(geom_tensor1f f) { return geom_tensor1f_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_right_cauchy_green(geom_tensor1f f) { return geom_tensor1f_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_green_lagrange_strain_1p(geom_tensor1f h) { return geom_tensor1f_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_hencky_strain_1p(geom_tensor1f h) { return geom_tensor1f_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_cauchy_to_first_piola(geom_sym1f stress, geom_tensor1f f) { return geom_sym1f_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_first_piola_to_second_piola(geom_tensor1f stress, geom_tensor1f f) { return geom_tensor1f_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_cauchy_to_second_piola(geom_sym1f stress, geom_tensor1f f) { return geom_sym1f_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_first_piola_to_cauchy(geom_tensor1f stress, geom_tensor1f f) { return geom_tensor1f_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1f geom_second_piola_to_cauchy(geom_sym1f stress, geom_tensor1f f) { return geom_sym1f_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_second_piola_to_first_piola(geom_sym1f stress, geom_tensor1f f) { return geom_sym1f_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_corotated_stress_1p(geom_tensor1f h, float lambda, float mu) { return geom_tensor1f_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_left_cauchy_green(geom_tensor2f f) { return geom_tensor2f_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_right_cauchy_green(geom_tensor2f f) { return geom_tensor2f_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_green_lagrange_strain_1p(geom_tensor2f h) { return geom_tensor2f_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_hencky_strain_1p(geom_tensor2f h) { return geom_tensor2f_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_cauchy_to_first_piola(geom_sym2f stress, geom_tensor2f f) { return geom_sym2f_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_first_piola_to_second_piola(geom_tensor2f stress, geom_tensor2f f) { return geom_tensor2f_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_cauchy_to_second_piola(geom_sym2f stress, geom_tensor2f f) { return geom_sym2f_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_first_piola_to_cauchy(geom_tensor2f stress, geom_tensor2f f) { return geom_tensor2f_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2f geom_second_piola_to_cauchy(geom_sym2f stress, geom_tensor2f f) { return geom_sym2f_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_second_piola_to_first_piola(geom_sym2f stress, geom_tensor2f f) { return geom_sym2f_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_corotated_stress_1p(geom_tensor2f h, float lambda, float mu) { return geom_tensor2f_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_left_cauchy_green(geom_tensor3f f) { return geom_tensor3f_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_right_cauchy_green(geom_tensor3f f) { return geom_tensor3f_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_green_lagrange_strain_1p(geom_tensor3f h) { return geom_tensor3f_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_hencky_strain_1p(geom_tensor3f h) { return geom_tensor3f_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_cauchy_to_first_piola(geom_sym3f stress, geom_tensor3f f) { return geom_sym3f_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_first_piola_to_second_piola(geom_tensor3f stress, geom_tensor3f f) { return geom_tensor3f_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_cauchy_to_second_piola(geom_sym3f stress, geom_tensor3f f) { return geom_sym3f_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_first_piola_to_cauchy(geom_tensor3f stress, geom_tensor3f f) { return geom_tensor3f_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3f geom_second_piola_to_cauchy(geom_sym3f stress, geom_tensor3f f) { return geom_sym3f_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_second_piola_to_first_piola(geom_sym3f stress, geom_tensor3f f) { return geom_sym3f_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_corotated_stress_1p(geom_tensor3f h, float lambda, float mu) { return geom_tensor3f_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_left_cauchy_green(geom_tensor1d f) { return geom_tensor1d_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_right_cauchy_green(geom_tensor1d f) { return geom_tensor1d_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_green_lagrange_strain_1p(geom_tensor1d h) { return geom_tensor1d_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_hencky_strain_1p(geom_tensor1d h) { return geom_tensor1d_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_cauchy_to_first_piola(geom_sym1d stress, geom_tensor1d f) { return geom_sym1d_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_first_piola_to_second_piola(geom_tensor1d stress, geom_tensor1d f) { return geom_tensor1d_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_cauchy_to_second_piola(geom_sym1d stress, geom_tensor1d f) { return geom_sym1d_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_first_piola_to_cauchy(geom_tensor1d stress, geom_tensor1d f) { return geom_tensor1d_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1d geom_second_piola_to_cauchy(geom_sym1d stress, geom_tensor1d f) { return geom_sym1d_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_second_piola_to_first_piola(geom_sym1d stress, geom_tensor1d f) { return geom_sym1d_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_corotated_stress_1p(geom_tensor1d h, double lambda, double mu) { return geom_tensor1d_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_left_cauchy_green(geom_tensor2d f) { return geom_tensor2d_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_right_cauchy_green(geom_tensor2d f) { return geom_tensor2d_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_green_lagrange_strain_1p(geom_tensor2d h) { return geom_tensor2d_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_hencky_strain_1p(geom_tensor2d h) { return geom_tensor2d_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_cauchy_to_first_piola(geom_sym2d stress, geom_tensor2d f) { return geom_sym2d_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_first_piola_to_second_piola(geom_tensor2d stress, geom_tensor2d f) { return geom_tensor2d_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_cauchy_to_second_piola(geom_sym2d stress, geom_tensor2d f) { return geom_sym2d_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_first_piola_to_cauchy(geom_tensor2d stress, geom_tensor2d f) { return geom_tensor2d_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2d geom_second_piola_to_cauchy(geom_sym2d stress, geom_tensor2d f) { return geom_sym2d_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_second_piola_to_first_piola(geom_sym2d stress, geom_tensor2d f) { return geom_sym2d_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_corotated_stress_1p(geom_tensor2d h, double lambda, double mu) { return geom_tensor2d_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_left_cauchy_green(geom_tensor3d f) { return geom_tensor3d_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_right_cauchy_green(geom_tensor3d f) { return geom_tensor3d_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_green_lagrange_strain_1p(geom_tensor3d h) { return geom_tensor3d_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_hencky_strain_1p(geom_tensor3d h) { return geom_tensor3d_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_cauchy_to_first_piola(geom_sym3d stress, geom_tensor3d f) { return geom_sym3d_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_first_piola_to_second_piola(geom_tensor3d stress, geom_tensor3d f) { return geom_tensor3d_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_cauchy_to_second_piola(geom_sym3d stress, geom_tensor3d f) { return geom_sym3d_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_first_piola_to_cauchy(geom_tensor3d stress, geom_tensor3d f) { return geom_tensor3d_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3d geom_second_piola_to_cauchy(geom_sym3d stress, geom_tensor3d f) { return geom_sym3d_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_second_piola_to_first_piola(geom_sym3d stress, geom_tensor3d f) { return geom_sym3d_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_corotated_stress_1p(geom_tensor3d h, double lambda, double mu) { return geom_tensor3d_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_add(geom_tensormap1f a, geom_tensormap1f b) { return geom_tensormap1f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_sub(geom_tensormap1f a, geom_tensormap1f b) { return geom_tensormap1f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_negate(geom_tensormap1f a) { return geom_tensormap1f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_scale(geom_tensormap1f a, float factor) { return geom_tensormap1f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_divide(geom_tensormap1f a, float divisor) { return geom_tensormap1f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensormap1f a) { return geom_tensormap1f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap1f a, geom_tensormap1f b) { return geom_tensormap1f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap1f a, float *data, int64_t stride) { return geom_tensormap1f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensormap1f a) { return geom_tensormap1f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_tensormap_product(geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_tensormap_transposed_product(geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_tensormap_outer(geom_tensor1f a, geom_tensor1f b) { return geom_tensormap1f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_apply(geom_tensormap1f map, geom_tensor1f x) { return geom_tensormap1f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_transpose(geom_tensormap1f map) { return geom_tensormap1f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_multiply(geom_tensormap1f a, geom_tensormap1f b) { return geom_tensormap1f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_to_tensormap(geom_symmap1f map) { return geom_symmap1f_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_symmetric_part(geom_tensormap1f map) { return geom_tensormap1f_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_stiffness_block(geom_tensormap1f map, geom_vector1f row, geom_vector1f column) { return geom_tensormap1f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_stiffness_block(geom_symmap1f map, geom_vector1f row, geom_vector1f column) { return geom_symmap1f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_add(geom_tensormap2f a, geom_tensormap2f b) { return geom_tensormap2f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_sub(geom_tensormap2f a, geom_tensormap2f b) { return geom_tensormap2f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_negate(geom_tensormap2f a) { return geom_tensormap2f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_scale(geom_tensormap2f a, float factor) { return geom_tensormap2f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_divide(geom_tensormap2f a, float divisor) { return geom_tensormap2f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensormap2f a) { return geom_tensormap2f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap2f a, geom_tensormap2f b) { return geom_tensormap2f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap2f a, float *data, int64_t stride) { return geom_tensormap2f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensormap2f a) { return geom_tensormap2f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_tensormap_product(geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_tensormap_transposed_product(geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_tensormap_outer(geom_tensor2f a, geom_tensor2f b) { return geom_tensormap2f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_apply(geom_tensormap2f map, geom_tensor2f x) { return geom_tensormap2f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_transpose(geom_tensormap2f map) { return geom_tensormap2f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_multiply(geom_tensormap2f a, geom_tensormap2f b) { return geom_tensormap2f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_to_tensormap(geom_symmap2f map) { return geom_symmap2f_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_symmetric_part(geom_tensormap2f map) { return geom_tensormap2f_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_stiffness_block(geom_tensormap2f map, geom_vector2f row, geom_vector2f column) { return geom_tensormap2f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_stiffness_block(geom_symmap2f map, geom_vector2f row, geom_vector2f column) { return geom_symmap2f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_add(geom_tensormap3f a, geom_tensormap3f b) { return geom_tensormap3f_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_sub(geom_tensormap3f a, geom_tensormap3f b) { return geom_tensormap3f_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_negate(geom_tensormap3f a) { return geom_tensormap3f_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_scale(geom_tensormap3f a, float factor) { return geom_tensormap3f_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_divide(geom_tensormap3f a, float divisor) { return geom_tensormap3f_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_square(geom_tensormap3f a) { return geom_tensormap3f_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap3f a, geom_tensormap3f b) { return geom_tensormap3f_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap3f a, float *data, int64_t stride) { return geom_tensormap3f_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_norm(geom_tensormap3f a) { return geom_tensormap3f_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_tensormap_product(geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_tensormap_transposed_product(geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_tensormap_outer(geom_tensor3f a, geom_tensor3f b) { return geom_tensormap3f_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_apply(geom_tensormap3f map, geom_tensor3f x) { return geom_tensormap3f_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_transpose(geom_tensormap3f map) { return geom_tensormap3f_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_multiply(geom_tensormap3f a, geom_tensormap3f b) { return geom_tensormap3f_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_to_tensormap(geom_symmap3f map) { return geom_symmap3f_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_symmetric_part(geom_tensormap3f map) { return geom_tensormap3f_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_stiffness_block(geom_tensormap3f map, geom_vector3f row, geom_vector3f column) { return geom_tensormap3f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_stiffness_block(geom_symmap3f map, geom_vector3f row, geom_vector3f column) { return geom_symmap3f_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_add(geom_tensormap1d a, geom_tensormap1d b) { return geom_tensormap1d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_sub(geom_tensormap1d a, geom_tensormap1d b) { return geom_tensormap1d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_negate(geom_tensormap1d a) { return geom_tensormap1d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_scale(geom_tensormap1d a, double factor) { return geom_tensormap1d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_divide(geom_tensormap1d a, double divisor) { return geom_tensormap1d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensormap1d a) { return geom_tensormap1d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap1d a, geom_tensormap1d b) { return geom_tensormap1d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap1d a, double *data, int64_t stride) { return geom_tensormap1d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_to_float(geom_tensormap1d a) { return geom_tensormap1d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_to_double(geom_tensormap1f a) { return geom_tensormap1f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensormap1d a) { return geom_tensormap1d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_tensormap_product(geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_tensormap_transposed_product(geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_tensormap_outer(geom_tensor1d a, geom_tensor1d b) { return geom_tensormap1d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_apply(geom_tensormap1d map, geom_tensor1d x) { return geom_tensormap1d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_transpose(geom_tensormap1d map) { return geom_tensormap1d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_multiply(geom_tensormap1d a, geom_tensormap1d b) { return geom_tensormap1d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_to_tensormap(geom_symmap1d map) { return geom_symmap1d_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_symmetric_part(geom_tensormap1d map) { return geom_tensormap1d_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_stiffness_block(geom_tensormap1d map, geom_vector1d row, geom_vector1d column) { return geom_tensormap1d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_stiffness_block(geom_symmap1d map, geom_vector1d row, geom_vector1d column) { return geom_symmap1d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_add(geom_tensormap2d a, geom_tensormap2d b) { return geom_tensormap2d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_sub(geom_tensormap2d a, geom_tensormap2d b) { return geom_tensormap2d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_negate(geom_tensormap2d a) { return geom_tensormap2d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_scale(geom_tensormap2d a, double factor) { return geom_tensormap2d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_divide(geom_tensormap2d a, double divisor) { return geom_tensormap2d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensormap2d a) { return geom_tensormap2d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap2d a, geom_tensormap2d b) { return geom_tensormap2d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap2d a, double *data, int64_t stride) { return geom_tensormap2d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_to_float(geom_tensormap2d a) { return geom_tensormap2d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_to_double(geom_tensormap2f a) { return geom_tensormap2f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensormap2d a) { return geom_tensormap2d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_tensormap_product(geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_tensormap_transposed_product(geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_tensormap_outer(geom_tensor2d a, geom_tensor2d b) { return geom_tensormap2d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_apply(geom_tensormap2d map, geom_tensor2d x) { return geom_tensormap2d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_transpose(geom_tensormap2d map) { return geom_tensormap2d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_multiply(geom_tensormap2d a, geom_tensormap2d b) { return geom_tensormap2d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_to_tensormap(geom_symmap2d map) { return geom_symmap2d_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_symmetric_part(geom_tensormap2d map) { return geom_tensormap2d_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_stiffness_block(geom_tensormap2d map, geom_vector2d row, geom_vector2d column) { return geom_tensormap2d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_stiffness_block(geom_symmap2d map, geom_vector2d row, geom_vector2d column) { return geom_symmap2d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_add(geom_tensormap3d a, geom_tensormap3d b) { return geom_tensormap3d_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_sub(geom_tensormap3d a, geom_tensormap3d b) { return geom_tensormap3d_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_negate(geom_tensormap3d a) { return geom_tensormap3d_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_scale(geom_tensormap3d a, double factor) { return geom_tensormap3d_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_divide(geom_tensormap3d a, double divisor) { return geom_tensormap3d_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_square(geom_tensormap3d a) { return geom_tensormap3d_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV bool geom_equal(geom_tensormap3d a, geom_tensormap3d b) { return geom_tensormap3d_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap3d a, double *data, int64_t stride) { return geom_tensormap3d_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_to_float(geom_tensormap3d a) { return geom_tensormap3d_to_float(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_to_double(geom_tensormap3f a) { return geom_tensormap3f_to_double(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_norm(geom_tensormap3d a) { return geom_tensormap3d_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_tensormap_product(geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_tensormap_transposed_product(geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_tensormap_outer(geom_tensor3d a, geom_tensor3d b) { return geom_tensormap3d_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_apply(geom_tensormap3d map, geom_tensor3d x) { return geom_tensormap3d_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_transpose(geom_tensormap3d map) { return geom_tensormap3d_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_multiply(geom_tensormap3d a, geom_tensormap3d b) { return geom_tensormap3d_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_to_tensormap(geom_symmap3d map) { return geom_symmap3d_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_symmetric_part(geom_tensormap3d map) { return geom_tensormap3d_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_stiffness_block(geom_tensormap3d map, geom_vector3d row, geom_vector3d column) { return geom_tensormap3d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_stiffness_block(geom_symmap3d map, geom_vector3d row, geom_vector3d column) { return geom_symmap3d_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_material_to_spatial(geom_symmap1f tangent, geom_tensor1f f) { return geom_symmap1f_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_spatial_to_material(geom_symmap1f tangent, geom_tensor1f f) { return geom_symmap1f_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1f geom_material_to_first_piola(geom_symmap1f tangent, geom_sym1f stress, geom_tensor1f f) { return geom_symmap1f_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_first_piola_to_material(geom_tensormap1f tangent, geom_sym1f stress, geom_tensor1f f) { return geom_tensormap1f_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_spatial_to_jaumann(geom_symmap1f tangent, geom_sym1f stress) { return geom_symmap1f_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1f geom_jaumann_to_spatial(geom_symmap1f tangent, geom_sym1f stress) { return geom_symmap1f_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_material_to_spatial(geom_symmap2f tangent, geom_tensor2f f) { return geom_symmap2f_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_spatial_to_material(geom_symmap2f tangent, geom_tensor2f f) { return geom_symmap2f_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_material_to_first_piola(geom_symmap2f tangent, geom_sym2f stress, geom_tensor2f f) { return geom_symmap2f_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_first_piola_to_material(geom_tensormap2f tangent, geom_sym2f stress, geom_tensor2f f) { return geom_tensormap2f_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_spatial_to_jaumann(geom_symmap2f tangent, geom_sym2f stress) { return geom_symmap2f_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_jaumann_to_spatial(geom_symmap2f tangent, geom_sym2f stress) { return geom_symmap2f_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_material_to_spatial(geom_symmap3f tangent, geom_tensor3f f) { return geom_symmap3f_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_spatial_to_material(geom_symmap3f tangent, geom_tensor3f f) { return geom_symmap3f_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3f geom_material_to_first_piola(geom_symmap3f tangent, geom_sym3f stress, geom_tensor3f f) { return geom_symmap3f_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_first_piola_to_material(geom_tensormap3f tangent, geom_sym3f stress, geom_tensor3f f) { return geom_tensormap3f_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_spatial_to_jaumann(geom_symmap3f tangent, geom_sym3f stress) { return geom_symmap3f_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3f geom_jaumann_to_spatial(geom_symmap3f tangent, geom_sym3f stress) { return geom_symmap3f_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_material_to_spatial(geom_symmap1d tangent, geom_tensor1d f) { return geom_symmap1d_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_spatial_to_material(geom_symmap1d tangent, geom_tensor1d f) { return geom_symmap1d_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1d geom_material_to_first_piola(geom_symmap1d tangent, geom_sym1d stress, geom_tensor1d f) { return geom_symmap1d_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_first_piola_to_material(geom_tensormap1d tangent, geom_sym1d stress, geom_tensor1d f) { return geom_tensormap1d_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_spatial_to_jaumann(geom_symmap1d tangent, geom_sym1d stress) { return geom_symmap1d_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1d geom_jaumann_to_spatial(geom_symmap1d tangent, geom_sym1d stress) { return geom_symmap1d_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_material_to_spatial(geom_symmap2d tangent, geom_tensor2d f) { return geom_symmap2d_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_spatial_to_material(geom_symmap2d tangent, geom_tensor2d f) { return geom_symmap2d_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_material_to_first_piola(geom_symmap2d tangent, geom_sym2d stress, geom_tensor2d f) { return geom_symmap2d_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_first_piola_to_material(geom_tensormap2d tangent, geom_sym2d stress, geom_tensor2d f) { return geom_tensormap2d_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_spatial_to_jaumann(geom_symmap2d tangent, geom_sym2d stress) { return geom_symmap2d_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_jaumann_to_spatial(geom_symmap2d tangent, geom_sym2d stress) { return geom_symmap2d_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_material_to_spatial(geom_symmap3d tangent, geom_tensor3d f) { return geom_symmap3d_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_spatial_to_material(geom_symmap3d tangent, geom_tensor3d f) { return geom_symmap3d_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3d geom_material_to_first_piola(geom_symmap3d tangent, geom_sym3d stress, geom_tensor3d f) { return geom_symmap3d_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_first_piola_to_material(geom_tensormap3d tangent, geom_sym3d stress, geom_tensor3d f) { return geom_tensormap3d_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_spatial_to_jaumann(geom_symmap3d tangent, geom_sym3d stress) { return geom_symmap3d_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3d geom_jaumann_to_spatial(geom_symmap3d tangent, geom_sym3d stress) { return geom_symmap3d_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_plane_strain(geom_symmap3f map) { return geom_symmap3f_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2f geom_plane_strain(geom_tensormap3f map) { return geom_tensormap3f_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2f geom_plane_stress(geom_symmap3f map) { return geom_symmap3f_plane_stress(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_sym3f s, float *data, geom_shear shear) { return geom_sym3f_to_packed_4(s, data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_symmap3f map, float *data, geom_notation notation) { return geom_symmap3f_to_packed_4(map, data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_plane_strain(geom_symmap3d map) { return geom_symmap3d_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2d geom_plane_strain(geom_tensormap3d map) { return geom_tensormap3d_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2d geom_plane_stress(geom_symmap3d map) { return geom_symmap3d_plane_stress(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_sym3d s, double *data, geom_shear shear) { return geom_sym3d_to_packed_4(s, data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_symmap3d map, double *data, geom_notation notation) { return geom_symmap3d_to_packed_4(map, data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_add(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_add(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sub(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_sub(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1f geom_multiply(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor1f a, geom_sym1f s) { return geom_tensor1f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym1f s, geom_tensor1f a) { return geom_sym1f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_add(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_add(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sub(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_sub(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2f geom_multiply(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor2f a, geom_sym2f s) { return geom_tensor2f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym2f s, geom_tensor2f a) { return geom_sym2f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_add(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_add(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sub(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_sub(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3f geom_multiply(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_tensor3f a, geom_sym3f s) { return geom_tensor3f_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV float geom_contract(geom_sym3f s, geom_tensor3f a) { return geom_sym3f_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_add(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_add(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sub(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_sub(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1d geom_multiply(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor1d a, geom_sym1d s) { return geom_tensor1d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym1d s, geom_tensor1d a) { return geom_sym1d_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_add(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_add(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sub(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_sub(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2d geom_multiply(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor2d a, geom_sym2d s) { return geom_tensor2d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym2d s, geom_tensor2d a) { return geom_sym2d_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_add(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_add(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sub(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_sub(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3d geom_multiply(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_tensor3d a, geom_sym3d s) { return geom_tensor3d_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV double geom_contract(geom_sym3d s, geom_tensor3d a) { return geom_sym3d_contract_tensor(s, a); }
