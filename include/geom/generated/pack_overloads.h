/* Written by `make api`. */
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_vector1fx a, int i) { return geom_vector1fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_with(geom_vector1fx a, int i, geom_realfx x) { return geom_vector1fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_lerp(geom_vector1fx a, geom_vector1fx b, geom_realfx t) { return geom_vector1fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_add(geom_vector1fx a, geom_vector1fx b) { return geom_vector1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_sub(geom_vector1fx a, geom_vector1fx b) { return geom_vector1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_negate(geom_vector1fx a) { return geom_vector1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_scale(geom_vector1fx a, geom_realfx factor) { return geom_vector1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_divide(geom_vector1fx a, geom_realfx divisor) { return geom_vector1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_vector1fx a) { return geom_vector1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_vector1fx a, geom_vector1fx b) { return geom_vector1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector1fx a, geom_realfx *data, int64_t stride) { return geom_vector1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_vector1fx a) { return geom_vector1fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_vector1fx a, geom_vector1fx b) { return geom_vector1fx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_normalize(geom_vector1fx v) { return geom_vector1fx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_angle(geom_vector1fx a, geom_vector1fx b) { return geom_vector1fx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_vector2fx a, int i) { return geom_vector2fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_with(geom_vector2fx a, int i, geom_realfx x) { return geom_vector2fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_lerp(geom_vector2fx a, geom_vector2fx b, geom_realfx t) { return geom_vector2fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_add(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_sub(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_negate(geom_vector2fx a) { return geom_vector2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_scale(geom_vector2fx a, geom_realfx factor) { return geom_vector2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_divide(geom_vector2fx a, geom_realfx divisor) { return geom_vector2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_vector2fx a) { return geom_vector2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector2fx a, geom_realfx *data, int64_t stride) { return geom_vector2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_vector2fx a) { return geom_vector2fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_normalize(geom_vector2fx v) { return geom_vector2fx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_cross(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_perpendicular(geom_vector2fx v) { return geom_vector2fx_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_angle(geom_vector2fx a, geom_vector2fx b) { return geom_vector2fx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_basis(geom_vector2fx v) { return geom_vector2fx_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_vector3fx a, int i) { return geom_vector3fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_with(geom_vector3fx a, int i, geom_realfx x) { return geom_vector3fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_lerp(geom_vector3fx a, geom_vector3fx b, geom_realfx t) { return geom_vector3fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_add(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_sub(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_negate(geom_vector3fx a) { return geom_vector3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_scale(geom_vector3fx a, geom_realfx factor) { return geom_vector3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_divide(geom_vector3fx a, geom_realfx divisor) { return geom_vector3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_vector3fx a) { return geom_vector3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector3fx a, geom_realfx *data, int64_t stride) { return geom_vector3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_vector3fx a) { return geom_vector3fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_normalize(geom_vector3fx v) { return geom_vector3fx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_cross(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_angle(geom_vector3fx a, geom_vector3fx b) { return geom_vector3fx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_basis(geom_vector3fx v) { return geom_vector3fx_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_perpendicular(geom_vector3fx v) { return geom_vector3fx_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_vector1dx a, int i) { return geom_vector1dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_with(geom_vector1dx a, int i, geom_realdx x) { return geom_vector1dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_lerp(geom_vector1dx a, geom_vector1dx b, geom_realdx t) { return geom_vector1dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_add(geom_vector1dx a, geom_vector1dx b) { return geom_vector1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_sub(geom_vector1dx a, geom_vector1dx b) { return geom_vector1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_negate(geom_vector1dx a) { return geom_vector1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_scale(geom_vector1dx a, geom_realdx factor) { return geom_vector1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_divide(geom_vector1dx a, geom_realdx divisor) { return geom_vector1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_vector1dx a) { return geom_vector1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_vector1dx a, geom_vector1dx b) { return geom_vector1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector1dx a, geom_realdx *data, int64_t stride) { return geom_vector1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_vector1dx a) { return geom_vector1dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_vector1dx a, geom_vector1dx b) { return geom_vector1dx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_normalize(geom_vector1dx v) { return geom_vector1dx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_angle(geom_vector1dx a, geom_vector1dx b) { return geom_vector1dx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_vector2dx a, int i) { return geom_vector2dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_with(geom_vector2dx a, int i, geom_realdx x) { return geom_vector2dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_lerp(geom_vector2dx a, geom_vector2dx b, geom_realdx t) { return geom_vector2dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_add(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_sub(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_negate(geom_vector2dx a) { return geom_vector2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_scale(geom_vector2dx a, geom_realdx factor) { return geom_vector2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_divide(geom_vector2dx a, geom_realdx divisor) { return geom_vector2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_vector2dx a) { return geom_vector2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector2dx a, geom_realdx *data, int64_t stride) { return geom_vector2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_vector2dx a) { return geom_vector2dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_normalize(geom_vector2dx v) { return geom_vector2dx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_cross(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_perpendicular(geom_vector2dx v) { return geom_vector2dx_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_angle(geom_vector2dx a, geom_vector2dx b) { return geom_vector2dx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_basis(geom_vector2dx v) { return geom_vector2dx_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_vector3dx a, int i) { return geom_vector3dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_with(geom_vector3dx a, int i, geom_realdx x) { return geom_vector3dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_lerp(geom_vector3dx a, geom_vector3dx b, geom_realdx t) { return geom_vector3dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_add(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_sub(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_negate(geom_vector3dx a) { return geom_vector3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_scale(geom_vector3dx a, geom_realdx factor) { return geom_vector3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_divide(geom_vector3dx a, geom_realdx divisor) { return geom_vector3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_vector3dx a) { return geom_vector3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_vector3dx a, geom_realdx *data, int64_t stride) { return geom_vector3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_vector3dx a) { return geom_vector3dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_normalize(geom_vector3dx v) { return geom_vector3dx_normalize(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_cross(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_cross(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_angle(geom_vector3dx a, geom_vector3dx b) { return geom_vector3dx_angle(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_basis(geom_vector3dx v) { return geom_vector3dx_basis(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_perpendicular(geom_vector3dx v) { return geom_vector3dx_perpendicular(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_point1fx a, int i) { return geom_point1fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_with(geom_point1fx a, int i, geom_realfx x) { return geom_point1fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_lerp(geom_point1fx a, geom_point1fx b, geom_realfx t) { return geom_point1fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_add(geom_point1fx a, geom_vector1fx b) { return geom_point1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_sub(geom_point1fx a, geom_vector1fx b) { return geom_point1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_negate(geom_point1fx a) { return geom_point1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_scale(geom_point1fx a, geom_realfx factor) { return geom_point1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_divide(geom_point1fx a, geom_realfx divisor) { return geom_point1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_point1fx a) { return geom_point1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_point1fx a, geom_point1fx b) { return geom_point1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point1fx a, geom_realfx *data, int64_t stride) { return geom_point1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_point_from_vector(geom_vector1fx v) { return geom_point1fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_to_vector(geom_point1fx p) { return geom_point1fx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_difference(geom_point1fx p, geom_point1fx q) { return geom_point1fx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_point1fx p, geom_vector1fx v) { return geom_point1fx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_point1fx p, geom_point1fx q) { return geom_point1fx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance_square(geom_point1fx p, geom_point1fx q) { return geom_point1fx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_facing(geom_vector1fx normal, geom_point1fx p, geom_point1fx viewpoint) { return geom_vector1fx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_point2fx a, int i) { return geom_point2fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_with(geom_point2fx a, int i, geom_realfx x) { return geom_point2fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_lerp(geom_point2fx a, geom_point2fx b, geom_realfx t) { return geom_point2fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_add(geom_point2fx a, geom_vector2fx b) { return geom_point2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_sub(geom_point2fx a, geom_vector2fx b) { return geom_point2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_negate(geom_point2fx a) { return geom_point2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_scale(geom_point2fx a, geom_realfx factor) { return geom_point2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_divide(geom_point2fx a, geom_realfx divisor) { return geom_point2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_point2fx a) { return geom_point2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_point2fx a, geom_point2fx b) { return geom_point2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point2fx a, geom_realfx *data, int64_t stride) { return geom_point2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_point_from_vector(geom_vector2fx v) { return geom_point2fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_to_vector(geom_point2fx p) { return geom_point2fx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_difference(geom_point2fx p, geom_point2fx q) { return geom_point2fx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_point2fx p, geom_vector2fx v) { return geom_point2fx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_point2fx p, geom_point2fx q) { return geom_point2fx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance_square(geom_point2fx p, geom_point2fx q) { return geom_point2fx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_facing(geom_vector2fx normal, geom_point2fx p, geom_point2fx viewpoint) { return geom_vector2fx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_point3fx a, int i) { return geom_point3fx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_with(geom_point3fx a, int i, geom_realfx x) { return geom_point3fx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_lerp(geom_point3fx a, geom_point3fx b, geom_realfx t) { return geom_point3fx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_add(geom_point3fx a, geom_vector3fx b) { return geom_point3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_sub(geom_point3fx a, geom_vector3fx b) { return geom_point3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_negate(geom_point3fx a) { return geom_point3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_scale(geom_point3fx a, geom_realfx factor) { return geom_point3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_divide(geom_point3fx a, geom_realfx divisor) { return geom_point3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_point3fx a) { return geom_point3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_point3fx a, geom_point3fx b) { return geom_point3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point3fx a, geom_realfx *data, int64_t stride) { return geom_point3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_point_from_vector(geom_vector3fx v) { return geom_point3fx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_to_vector(geom_point3fx p) { return geom_point3fx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_difference(geom_point3fx p, geom_point3fx q) { return geom_point3fx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_point3fx p, geom_vector3fx v) { return geom_point3fx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_point3fx p, geom_point3fx q) { return geom_point3fx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance_square(geom_point3fx p, geom_point3fx q) { return geom_point3fx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_facing(geom_vector3fx normal, geom_point3fx p, geom_point3fx viewpoint) { return geom_vector3fx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_point1dx a, int i) { return geom_point1dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_with(geom_point1dx a, int i, geom_realdx x) { return geom_point1dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_lerp(geom_point1dx a, geom_point1dx b, geom_realdx t) { return geom_point1dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_add(geom_point1dx a, geom_vector1dx b) { return geom_point1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_sub(geom_point1dx a, geom_vector1dx b) { return geom_point1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_negate(geom_point1dx a) { return geom_point1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_scale(geom_point1dx a, geom_realdx factor) { return geom_point1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_divide(geom_point1dx a, geom_realdx divisor) { return geom_point1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_point1dx a) { return geom_point1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_point1dx a, geom_point1dx b) { return geom_point1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point1dx a, geom_realdx *data, int64_t stride) { return geom_point1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_point_from_vector(geom_vector1dx v) { return geom_point1dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_to_vector(geom_point1dx p) { return geom_point1dx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_difference(geom_point1dx p, geom_point1dx q) { return geom_point1dx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_point1dx p, geom_vector1dx v) { return geom_point1dx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_point1dx p, geom_point1dx q) { return geom_point1dx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance_square(geom_point1dx p, geom_point1dx q) { return geom_point1dx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_facing(geom_vector1dx normal, geom_point1dx p, geom_point1dx viewpoint) { return geom_vector1dx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_point2dx a, int i) { return geom_point2dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_with(geom_point2dx a, int i, geom_realdx x) { return geom_point2dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_lerp(geom_point2dx a, geom_point2dx b, geom_realdx t) { return geom_point2dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_add(geom_point2dx a, geom_vector2dx b) { return geom_point2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_sub(geom_point2dx a, geom_vector2dx b) { return geom_point2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_negate(geom_point2dx a) { return geom_point2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_scale(geom_point2dx a, geom_realdx factor) { return geom_point2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_divide(geom_point2dx a, geom_realdx divisor) { return geom_point2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_point2dx a) { return geom_point2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_point2dx a, geom_point2dx b) { return geom_point2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point2dx a, geom_realdx *data, int64_t stride) { return geom_point2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_point_from_vector(geom_vector2dx v) { return geom_point2dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_to_vector(geom_point2dx p) { return geom_point2dx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_difference(geom_point2dx p, geom_point2dx q) { return geom_point2dx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_point2dx p, geom_vector2dx v) { return geom_point2dx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_point2dx p, geom_point2dx q) { return geom_point2dx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance_square(geom_point2dx p, geom_point2dx q) { return geom_point2dx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_facing(geom_vector2dx normal, geom_point2dx p, geom_point2dx viewpoint) { return geom_vector2dx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_point3dx a, int i) { return geom_point3dx_get(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_with(geom_point3dx a, int i, geom_realdx x) { return geom_point3dx_with(a, i, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_lerp(geom_point3dx a, geom_point3dx b, geom_realdx t) { return geom_point3dx_lerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_add(geom_point3dx a, geom_vector3dx b) { return geom_point3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_sub(geom_point3dx a, geom_vector3dx b) { return geom_point3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_negate(geom_point3dx a) { return geom_point3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_scale(geom_point3dx a, geom_realdx factor) { return geom_point3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_divide(geom_point3dx a, geom_realdx divisor) { return geom_point3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_point3dx a) { return geom_point3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_point3dx a, geom_point3dx b) { return geom_point3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_point3dx a, geom_realdx *data, int64_t stride) { return geom_point3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_point_from_vector(geom_vector3dx v) { return geom_point3dx_from_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_to_vector(geom_point3dx p) { return geom_point3dx_to_vector(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_difference(geom_point3dx p, geom_point3dx q) { return geom_point3dx_difference(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_point3dx p, geom_vector3dx v) { return geom_point3dx_dot(p, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_point3dx p, geom_point3dx q) { return geom_point3dx_distance(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance_square(geom_point3dx p, geom_point3dx q) { return geom_point3dx_distance_square(p, q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_facing(geom_vector3dx normal, geom_point3dx p, geom_point3dx viewpoint) { return geom_vector3dx_facing(normal, p, viewpoint); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_tensor1fx a, int i, int j) { return geom_tensor1fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_with(geom_tensor1fx a, int i, int j, geom_realfx x) { return geom_tensor1fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_tensor1fx a) { return geom_tensor1fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_add(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensor1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sub(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensor1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_negate(geom_tensor1fx a) { return geom_tensor1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_scale(geom_tensor1fx a, geom_realfx factor) { return geom_tensor1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_divide(geom_tensor1fx a, geom_realfx divisor) { return geom_tensor1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensor1fx a) { return geom_tensor1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensor1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor1fx a, geom_realfx *data, int64_t stride) { return geom_tensor1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensor1fx a) { return geom_tensor1fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_transpose(geom_tensor1fx a) { return geom_tensor1fx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_row(geom_tensor1fx a, int i) { return geom_tensor1fx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_column(geom_tensor1fx a, int j) { return geom_tensor1fx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_tensor_from_rows(geom_vector1fx x) { return geom_tensor1fx_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_tensor_from_columns(geom_vector1fx x) { return geom_tensor1fx_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_tensor_outer(geom_vector1fx u, geom_vector1fx v) { return geom_tensor1fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_diagonal(geom_tensor1fx a) { return geom_tensor1fx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_tensor_from_diagonal(geom_vector1fx diagonal) { return geom_tensor1fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_deviator(geom_tensor1fx a) { return geom_tensor1fx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_apply(geom_tensor1fx a, geom_vector1fx v) { return geom_tensor1fx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensor1fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensor1fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_cofactor(geom_tensor1fx a) { return geom_tensor1fx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_adjugate(geom_tensor1fx a) { return geom_tensor1fx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_tensor1fx a) { return geom_tensor1fx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant_1p(geom_tensor1fx h) { return geom_tensor1fx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_linf(geom_tensor1fx a) { return geom_tensor1fx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_l1(geom_tensor1fx a) { return geom_tensor1fx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_symmetric_part(geom_tensor1fx a) { return geom_tensor1fx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_skew_part(geom_tensor1fx a) { return geom_tensor1fx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_inverse(geom_tensor1fx a) { return geom_tensor1fx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_tensor1fx a) { return geom_tensor1fx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_solve(geom_tensor1fx a, geom_vector1fx b) { return geom_tensor1fx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_tensor2fx a, int i, int j) { return geom_tensor2fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_with(geom_tensor2fx a, int i, int j, geom_realfx x) { return geom_tensor2fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_tensor2fx a) { return geom_tensor2fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_add(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensor2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sub(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensor2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_negate(geom_tensor2fx a) { return geom_tensor2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_scale(geom_tensor2fx a, geom_realfx factor) { return geom_tensor2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_divide(geom_tensor2fx a, geom_realfx divisor) { return geom_tensor2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensor2fx a) { return geom_tensor2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensor2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor2fx a, geom_realfx *data, int64_t stride) { return geom_tensor2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensor2fx a) { return geom_tensor2fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_transpose(geom_tensor2fx a) { return geom_tensor2fx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_row(geom_tensor2fx a, int i) { return geom_tensor2fx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_column(geom_tensor2fx a, int j) { return geom_tensor2fx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_tensor_from_rows(geom_vector2fx x, geom_vector2fx y) { return geom_tensor2fx_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_tensor_from_columns(geom_vector2fx x, geom_vector2fx y) { return geom_tensor2fx_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_tensor_outer(geom_vector2fx u, geom_vector2fx v) { return geom_tensor2fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_diagonal(geom_tensor2fx a) { return geom_tensor2fx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_tensor_from_diagonal(geom_vector2fx diagonal) { return geom_tensor2fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_deviator(geom_tensor2fx a) { return geom_tensor2fx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_to_3d(geom_tensor2fx a, geom_realfx zz) { return geom_tensor2fx_to_3d(a, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_apply(geom_tensor2fx a, geom_vector2fx v) { return geom_tensor2fx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensor2fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensor2fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_cofactor(geom_tensor2fx a) { return geom_tensor2fx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_adjugate(geom_tensor2fx a) { return geom_tensor2fx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_tensor2fx a) { return geom_tensor2fx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant_1p(geom_tensor2fx h) { return geom_tensor2fx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_linf(geom_tensor2fx a) { return geom_tensor2fx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_l1(geom_tensor2fx a) { return geom_tensor2fx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_symmetric_part(geom_tensor2fx a) { return geom_tensor2fx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_skew_part(geom_tensor2fx a) { return geom_tensor2fx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_inverse(geom_tensor2fx a) { return geom_tensor2fx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_tensor2fx a) { return geom_tensor2fx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_solve(geom_tensor2fx a, geom_vector2fx b) { return geom_tensor2fx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_tensor3fx a, int i, int j) { return geom_tensor3fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_with(geom_tensor3fx a, int i, int j, geom_realfx x) { return geom_tensor3fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_tensor3fx a) { return geom_tensor3fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_add(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensor3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sub(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensor3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_negate(geom_tensor3fx a) { return geom_tensor3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_scale(geom_tensor3fx a, geom_realfx factor) { return geom_tensor3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_divide(geom_tensor3fx a, geom_realfx divisor) { return geom_tensor3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensor3fx a) { return geom_tensor3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensor3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor3fx a, geom_realfx *data, int64_t stride) { return geom_tensor3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensor3fx a) { return geom_tensor3fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_transpose(geom_tensor3fx a) { return geom_tensor3fx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_row(geom_tensor3fx a, int i) { return geom_tensor3fx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_column(geom_tensor3fx a, int j) { return geom_tensor3fx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_tensor_from_rows(geom_vector3fx x, geom_vector3fx y, geom_vector3fx z) { return geom_tensor3fx_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_tensor_from_columns(geom_vector3fx x, geom_vector3fx y, geom_vector3fx z) { return geom_tensor3fx_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_tensor_outer(geom_vector3fx u, geom_vector3fx v) { return geom_tensor3fx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_diagonal(geom_tensor3fx a) { return geom_tensor3fx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_tensor_from_diagonal(geom_vector3fx diagonal) { return geom_tensor3fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_deviator(geom_tensor3fx a) { return geom_tensor3fx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_to_2d(geom_tensor3fx a) { return geom_tensor3fx_to_2d(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_apply(geom_tensor3fx a, geom_vector3fx v) { return geom_tensor3fx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensor3fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensor3fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_cofactor(geom_tensor3fx a) { return geom_tensor3fx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_adjugate(geom_tensor3fx a) { return geom_tensor3fx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_tensor3fx a) { return geom_tensor3fx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant_1p(geom_tensor3fx h) { return geom_tensor3fx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_linf(geom_tensor3fx a) { return geom_tensor3fx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm_l1(geom_tensor3fx a) { return geom_tensor3fx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_symmetric_part(geom_tensor3fx a) { return geom_tensor3fx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_skew_part(geom_tensor3fx a) { return geom_tensor3fx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_inverse(geom_tensor3fx a) { return geom_tensor3fx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_tensor3fx a) { return geom_tensor3fx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_solve(geom_tensor3fx a, geom_vector3fx b) { return geom_tensor3fx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_tensor1dx a, int i, int j) { return geom_tensor1dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_with(geom_tensor1dx a, int i, int j, geom_realdx x) { return geom_tensor1dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_tensor1dx a) { return geom_tensor1dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_add(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensor1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sub(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensor1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_negate(geom_tensor1dx a) { return geom_tensor1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_scale(geom_tensor1dx a, geom_realdx factor) { return geom_tensor1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_divide(geom_tensor1dx a, geom_realdx divisor) { return geom_tensor1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensor1dx a) { return geom_tensor1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensor1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor1dx a, geom_realdx *data, int64_t stride) { return geom_tensor1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensor1dx a) { return geom_tensor1dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_transpose(geom_tensor1dx a) { return geom_tensor1dx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_row(geom_tensor1dx a, int i) { return geom_tensor1dx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_column(geom_tensor1dx a, int j) { return geom_tensor1dx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_tensor_from_rows(geom_vector1dx x) { return geom_tensor1dx_from_rows(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_tensor_from_columns(geom_vector1dx x) { return geom_tensor1dx_from_columns(x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_tensor_outer(geom_vector1dx u, geom_vector1dx v) { return geom_tensor1dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_diagonal(geom_tensor1dx a) { return geom_tensor1dx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_tensor_from_diagonal(geom_vector1dx diagonal) { return geom_tensor1dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_deviator(geom_tensor1dx a) { return geom_tensor1dx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_apply(geom_tensor1dx a, geom_vector1dx v) { return geom_tensor1dx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensor1dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensor1dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_cofactor(geom_tensor1dx a) { return geom_tensor1dx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_adjugate(geom_tensor1dx a) { return geom_tensor1dx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_tensor1dx a) { return geom_tensor1dx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant_1p(geom_tensor1dx h) { return geom_tensor1dx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_linf(geom_tensor1dx a) { return geom_tensor1dx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_l1(geom_tensor1dx a) { return geom_tensor1dx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_symmetric_part(geom_tensor1dx a) { return geom_tensor1dx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_skew_part(geom_tensor1dx a) { return geom_tensor1dx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_inverse(geom_tensor1dx a) { return geom_tensor1dx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_tensor1dx a) { return geom_tensor1dx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_solve(geom_tensor1dx a, geom_vector1dx b) { return geom_tensor1dx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_tensor2dx a, int i, int j) { return geom_tensor2dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_with(geom_tensor2dx a, int i, int j, geom_realdx x) { return geom_tensor2dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_tensor2dx a) { return geom_tensor2dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_add(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensor2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sub(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensor2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_negate(geom_tensor2dx a) { return geom_tensor2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_scale(geom_tensor2dx a, geom_realdx factor) { return geom_tensor2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_divide(geom_tensor2dx a, geom_realdx divisor) { return geom_tensor2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensor2dx a) { return geom_tensor2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensor2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor2dx a, geom_realdx *data, int64_t stride) { return geom_tensor2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensor2dx a) { return geom_tensor2dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_transpose(geom_tensor2dx a) { return geom_tensor2dx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_row(geom_tensor2dx a, int i) { return geom_tensor2dx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_column(geom_tensor2dx a, int j) { return geom_tensor2dx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_tensor_from_rows(geom_vector2dx x, geom_vector2dx y) { return geom_tensor2dx_from_rows(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_tensor_from_columns(geom_vector2dx x, geom_vector2dx y) { return geom_tensor2dx_from_columns(x, y); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_tensor_outer(geom_vector2dx u, geom_vector2dx v) { return geom_tensor2dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_diagonal(geom_tensor2dx a) { return geom_tensor2dx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_tensor_from_diagonal(geom_vector2dx diagonal) { return geom_tensor2dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_deviator(geom_tensor2dx a) { return geom_tensor2dx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_to_3d(geom_tensor2dx a, geom_realdx zz) { return geom_tensor2dx_to_3d(a, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_apply(geom_tensor2dx a, geom_vector2dx v) { return geom_tensor2dx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensor2dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensor2dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_cofactor(geom_tensor2dx a) { return geom_tensor2dx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_adjugate(geom_tensor2dx a) { return geom_tensor2dx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_tensor2dx a) { return geom_tensor2dx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant_1p(geom_tensor2dx h) { return geom_tensor2dx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_linf(geom_tensor2dx a) { return geom_tensor2dx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_l1(geom_tensor2dx a) { return geom_tensor2dx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_symmetric_part(geom_tensor2dx a) { return geom_tensor2dx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_skew_part(geom_tensor2dx a) { return geom_tensor2dx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_inverse(geom_tensor2dx a) { return geom_tensor2dx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_tensor2dx a) { return geom_tensor2dx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_solve(geom_tensor2dx a, geom_vector2dx b) { return geom_tensor2dx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_tensor3dx a, int i, int j) { return geom_tensor3dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_with(geom_tensor3dx a, int i, int j, geom_realdx x) { return geom_tensor3dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_tensor3dx a) { return geom_tensor3dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_add(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensor3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sub(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensor3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_negate(geom_tensor3dx a) { return geom_tensor3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_scale(geom_tensor3dx a, geom_realdx factor) { return geom_tensor3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_divide(geom_tensor3dx a, geom_realdx divisor) { return geom_tensor3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensor3dx a) { return geom_tensor3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensor3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensor3dx a, geom_realdx *data, int64_t stride) { return geom_tensor3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensor3dx a) { return geom_tensor3dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_transpose(geom_tensor3dx a) { return geom_tensor3dx_transpose(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_row(geom_tensor3dx a, int i) { return geom_tensor3dx_row(a, i); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_column(geom_tensor3dx a, int j) { return geom_tensor3dx_column(a, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_tensor_from_rows(geom_vector3dx x, geom_vector3dx y, geom_vector3dx z) { return geom_tensor3dx_from_rows(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_tensor_from_columns(geom_vector3dx x, geom_vector3dx y, geom_vector3dx z) { return geom_tensor3dx_from_columns(x, y, z); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_tensor_outer(geom_vector3dx u, geom_vector3dx v) { return geom_tensor3dx_outer(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_diagonal(geom_tensor3dx a) { return geom_tensor3dx_diagonal(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_tensor_from_diagonal(geom_vector3dx diagonal) { return geom_tensor3dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_deviator(geom_tensor3dx a) { return geom_tensor3dx_deviator(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_to_2d(geom_tensor3dx a) { return geom_tensor3dx_to_2d(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_apply(geom_tensor3dx a, geom_vector3dx v) { return geom_tensor3dx_apply(a, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensor3dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensor3dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_cofactor(geom_tensor3dx a) { return geom_tensor3dx_cofactor(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_adjugate(geom_tensor3dx a) { return geom_tensor3dx_adjugate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_tensor3dx a) { return geom_tensor3dx_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant_1p(geom_tensor3dx h) { return geom_tensor3dx_determinant_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_linf(geom_tensor3dx a) { return geom_tensor3dx_norm_linf(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm_l1(geom_tensor3dx a) { return geom_tensor3dx_norm_l1(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_symmetric_part(geom_tensor3dx a) { return geom_tensor3dx_symmetric_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_skew_part(geom_tensor3dx a) { return geom_tensor3dx_skew_part(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_inverse(geom_tensor3dx a) { return geom_tensor3dx_inverse(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_tensor3dx a) { return geom_tensor3dx_is_invertible(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_solve(geom_tensor3dx a, geom_vector3dx b) { return geom_tensor3dx_solve(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_full_range_determinant(geom_tensor1fx a) { return geom_tensor1fx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_full_range_determinant(geom_tensor2fx a) { return geom_tensor2fx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_full_range_determinant(geom_tensor3fx a) { return geom_tensor3fx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_full_range_determinant(geom_tensor1dx a) { return geom_tensor1dx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_full_range_determinant(geom_tensor2dx a) { return geom_tensor2dx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_full_range_determinant(geom_tensor3dx a) { return geom_tensor3dx_full_range_determinant(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_affine1fx a, geom_affine1fx b) { return geom_affine1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx geom_affine_make(geom_tensor1fx linear, geom_vector1fx translation) { return geom_affine1fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_apply_vector(geom_affine1fx map, geom_vector1fx v) { return geom_affine1fx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_apply_point(geom_affine1fx map, geom_point1fx p) { return geom_affine1fx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx geom_compose(geom_affine1fx outer, geom_affine1fx inner) { return geom_affine1fx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1fx geom_inverse(geom_affine1fx map) { return geom_affine1fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_affine1fx map) { return geom_affine1fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_affine2fx a, geom_affine2fx b) { return geom_affine2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx geom_affine_make(geom_tensor2fx linear, geom_vector2fx translation) { return geom_affine2fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_apply_vector(geom_affine2fx map, geom_vector2fx v) { return geom_affine2fx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_apply_point(geom_affine2fx map, geom_point2fx p) { return geom_affine2fx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx geom_compose(geom_affine2fx outer, geom_affine2fx inner) { return geom_affine2fx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2fx geom_inverse(geom_affine2fx map) { return geom_affine2fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_affine2fx map) { return geom_affine2fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_affine3fx a, geom_affine3fx b) { return geom_affine3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx geom_affine_make(geom_tensor3fx linear, geom_vector3fx translation) { return geom_affine3fx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_apply_vector(geom_affine3fx map, geom_vector3fx v) { return geom_affine3fx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_apply_point(geom_affine3fx map, geom_point3fx p) { return geom_affine3fx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx geom_compose(geom_affine3fx outer, geom_affine3fx inner) { return geom_affine3fx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3fx geom_inverse(geom_affine3fx map) { return geom_affine3fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_affine3fx map) { return geom_affine3fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_affine1dx a, geom_affine1dx b) { return geom_affine1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx geom_affine_make(geom_tensor1dx linear, geom_vector1dx translation) { return geom_affine1dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_apply_vector(geom_affine1dx map, geom_vector1dx v) { return geom_affine1dx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_apply_point(geom_affine1dx map, geom_point1dx p) { return geom_affine1dx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx geom_compose(geom_affine1dx outer, geom_affine1dx inner) { return geom_affine1dx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine1dx geom_inverse(geom_affine1dx map) { return geom_affine1dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_affine1dx map) { return geom_affine1dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_affine2dx a, geom_affine2dx b) { return geom_affine2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx geom_affine_make(geom_tensor2dx linear, geom_vector2dx translation) { return geom_affine2dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_apply_vector(geom_affine2dx map, geom_vector2dx v) { return geom_affine2dx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_apply_point(geom_affine2dx map, geom_point2dx p) { return geom_affine2dx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx geom_compose(geom_affine2dx outer, geom_affine2dx inner) { return geom_affine2dx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine2dx geom_inverse(geom_affine2dx map) { return geom_affine2dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_affine2dx map) { return geom_affine2dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_affine3dx a, geom_affine3dx b) { return geom_affine3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx geom_affine_make(geom_tensor3dx linear, geom_vector3dx translation) { return geom_affine3dx_make(linear, translation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_apply_vector(geom_affine3dx map, geom_vector3dx v) { return geom_affine3dx_apply_vector(map, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_apply_point(geom_affine3dx map, geom_point3dx p) { return geom_affine3dx_apply_point(map, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx geom_compose(geom_affine3dx outer, geom_affine3dx inner) { return geom_affine3dx_compose(outer, inner); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_affine3dx geom_inverse(geom_affine3dx map) { return geom_affine3dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_affine3dx map) { return geom_affine3dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_box1fx a, geom_box1fx b) { return geom_box1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx geom_merge(geom_box1fx a, geom_box1fx b) { return geom_box1fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx geom_extend(geom_box1fx box, geom_point1fx p) { return geom_box1fx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx geom_box_make(geom_point1fx lower, geom_point1fx upper) { return geom_box1fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx geom_intersect(geom_box1fx a, geom_box1fx b) { return geom_box1fx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_empty(geom_box1fx box) { return geom_box1fx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_contains(geom_box1fx box, geom_point1fx p) { return geom_box1fx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_overlaps(geom_box1fx a, geom_box1fx b) { return geom_box1fx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_centre(geom_box1fx box) { return geom_box1fx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_measure(geom_box1fx box) { return geom_box1fx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_closest_point(geom_box1fx box, geom_point1fx p) { return geom_box1fx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_box1fx box, geom_point1fx p) { return geom_box1fx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1fx geom_transform(geom_box1fx box, geom_affine1fx map) { return geom_box1fx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_box2fx a, geom_box2fx b) { return geom_box2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx geom_merge(geom_box2fx a, geom_box2fx b) { return geom_box2fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx geom_extend(geom_box2fx box, geom_point2fx p) { return geom_box2fx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx geom_box_make(geom_point2fx lower, geom_point2fx upper) { return geom_box2fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx geom_intersect(geom_box2fx a, geom_box2fx b) { return geom_box2fx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_empty(geom_box2fx box) { return geom_box2fx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_contains(geom_box2fx box, geom_point2fx p) { return geom_box2fx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_overlaps(geom_box2fx a, geom_box2fx b) { return geom_box2fx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_centre(geom_box2fx box) { return geom_box2fx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_measure(geom_box2fx box) { return geom_box2fx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_closest_point(geom_box2fx box, geom_point2fx p) { return geom_box2fx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_box2fx box, geom_point2fx p) { return geom_box2fx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2fx geom_transform(geom_box2fx box, geom_affine2fx map) { return geom_box2fx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_box3fx a, geom_box3fx b) { return geom_box3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx geom_merge(geom_box3fx a, geom_box3fx b) { return geom_box3fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx geom_extend(geom_box3fx box, geom_point3fx p) { return geom_box3fx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx geom_box_make(geom_point3fx lower, geom_point3fx upper) { return geom_box3fx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx geom_intersect(geom_box3fx a, geom_box3fx b) { return geom_box3fx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_empty(geom_box3fx box) { return geom_box3fx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_contains(geom_box3fx box, geom_point3fx p) { return geom_box3fx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_overlaps(geom_box3fx a, geom_box3fx b) { return geom_box3fx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_centre(geom_box3fx box) { return geom_box3fx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_measure(geom_box3fx box) { return geom_box3fx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_closest_point(geom_box3fx box, geom_point3fx p) { return geom_box3fx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_box3fx box, geom_point3fx p) { return geom_box3fx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3fx geom_transform(geom_box3fx box, geom_affine3fx map) { return geom_box3fx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_box1dx a, geom_box1dx b) { return geom_box1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx geom_merge(geom_box1dx a, geom_box1dx b) { return geom_box1dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx geom_extend(geom_box1dx box, geom_point1dx p) { return geom_box1dx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx geom_box_make(geom_point1dx lower, geom_point1dx upper) { return geom_box1dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx geom_intersect(geom_box1dx a, geom_box1dx b) { return geom_box1dx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_empty(geom_box1dx box) { return geom_box1dx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_contains(geom_box1dx box, geom_point1dx p) { return geom_box1dx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_overlaps(geom_box1dx a, geom_box1dx b) { return geom_box1dx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_centre(geom_box1dx box) { return geom_box1dx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_measure(geom_box1dx box) { return geom_box1dx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_closest_point(geom_box1dx box, geom_point1dx p) { return geom_box1dx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_box1dx box, geom_point1dx p) { return geom_box1dx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box1dx geom_transform(geom_box1dx box, geom_affine1dx map) { return geom_box1dx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_box2dx a, geom_box2dx b) { return geom_box2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx geom_merge(geom_box2dx a, geom_box2dx b) { return geom_box2dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx geom_extend(geom_box2dx box, geom_point2dx p) { return geom_box2dx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx geom_box_make(geom_point2dx lower, geom_point2dx upper) { return geom_box2dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx geom_intersect(geom_box2dx a, geom_box2dx b) { return geom_box2dx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_empty(geom_box2dx box) { return geom_box2dx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_contains(geom_box2dx box, geom_point2dx p) { return geom_box2dx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_overlaps(geom_box2dx a, geom_box2dx b) { return geom_box2dx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_centre(geom_box2dx box) { return geom_box2dx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_measure(geom_box2dx box) { return geom_box2dx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_closest_point(geom_box2dx box, geom_point2dx p) { return geom_box2dx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_box2dx box, geom_point2dx p) { return geom_box2dx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box2dx geom_transform(geom_box2dx box, geom_affine2dx map) { return geom_box2dx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_box3dx a, geom_box3dx b) { return geom_box3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx geom_merge(geom_box3dx a, geom_box3dx b) { return geom_box3dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx geom_extend(geom_box3dx box, geom_point3dx p) { return geom_box3dx_extend(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx geom_box_make(geom_point3dx lower, geom_point3dx upper) { return geom_box3dx_make(lower, upper); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx geom_intersect(geom_box3dx a, geom_box3dx b) { return geom_box3dx_intersect(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_empty(geom_box3dx box) { return geom_box3dx_is_empty(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_contains(geom_box3dx box, geom_point3dx p) { return geom_box3dx_contains(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_overlaps(geom_box3dx a, geom_box3dx b) { return geom_box3dx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_centre(geom_box3dx box) { return geom_box3dx_centre(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_measure(geom_box3dx box) { return geom_box3dx_measure(box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_closest_point(geom_box3dx box, geom_point3dx p) { return geom_box3dx_closest_point(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_box3dx box, geom_point3dx p) { return geom_box3dx_distance(box, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_box3dx geom_transform(geom_box3dx box, geom_affine3dx map) { return geom_box3dx_transform(box, map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_sym1fx a, int i, int j) { return geom_sym1fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_with(geom_sym1fx a, int i, int j, geom_realfx x) { return geom_sym1fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_sym1fx a) { return geom_sym1fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_add(geom_sym1fx a, geom_sym1fx b) { return geom_sym1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sub(geom_sym1fx a, geom_sym1fx b) { return geom_sym1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_negate(geom_sym1fx a) { return geom_sym1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_scale(geom_sym1fx a, geom_realfx factor) { return geom_sym1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_divide(geom_sym1fx a, geom_realfx divisor) { return geom_sym1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_sym1fx a) { return geom_sym1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_sym1fx a, geom_sym1fx b) { return geom_sym1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym1fx a, geom_realfx *data, int64_t stride) { return geom_sym1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_sym1fx a) { return geom_sym1fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_to_tensor(geom_sym1fx s) { return geom_sym1fx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sym_outer(geom_vector1fx v) { return geom_sym1fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sym_symmetric_product(geom_vector1fx u, geom_vector1fx v) { return geom_sym1fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_diagonal(geom_sym1fx s) { return geom_sym1fx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sym_from_diagonal(geom_vector1fx diagonal) { return geom_sym1fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_apply(geom_sym1fx s, geom_vector1fx v) { return geom_sym1fx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply(geom_sym1fx a, geom_sym1fx b) { return geom_sym1fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym1fx a, geom_sym1fx b) { return geom_sym1fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_transform(geom_sym1fx s, geom_tensor1fx f) { return geom_sym1fx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_sym1fx s) { return geom_sym1fx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_invariants(geom_sym1fx s) { return geom_sym1fx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_inverse(geom_sym1fx s) { return geom_sym1fx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_sym1fx s) { return geom_sym1fx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_deviator(geom_sym1fx s) { return geom_sym1fx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_von_mises(geom_sym1fx s) { return geom_sym1fx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_add_sym(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_add_tensor(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sub_sym(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sub_tensor(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply_sym(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply_tensor(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_sym(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_tensor(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_sym2fx a, int i, int j) { return geom_sym2fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_with(geom_sym2fx a, int i, int j, geom_realfx x) { return geom_sym2fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_sym2fx a) { return geom_sym2fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_add(geom_sym2fx a, geom_sym2fx b) { return geom_sym2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sub(geom_sym2fx a, geom_sym2fx b) { return geom_sym2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_negate(geom_sym2fx a) { return geom_sym2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_scale(geom_sym2fx a, geom_realfx factor) { return geom_sym2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_divide(geom_sym2fx a, geom_realfx divisor) { return geom_sym2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_sym2fx a) { return geom_sym2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_sym2fx a, geom_sym2fx b) { return geom_sym2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym2fx a, geom_realfx *data, int64_t stride) { return geom_sym2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_sym2fx a) { return geom_sym2fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_to_3d(geom_sym2fx s, geom_realfx zz) { return geom_sym2fx_to_3d(s, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_to_tensor(geom_sym2fx s) { return geom_sym2fx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sym_outer(geom_vector2fx v) { return geom_sym2fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sym_symmetric_product(geom_vector2fx u, geom_vector2fx v) { return geom_sym2fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_diagonal(geom_sym2fx s) { return geom_sym2fx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sym_from_diagonal(geom_vector2fx diagonal) { return geom_sym2fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_apply(geom_sym2fx s, geom_vector2fx v) { return geom_sym2fx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply(geom_sym2fx a, geom_sym2fx b) { return geom_sym2fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym2fx a, geom_sym2fx b) { return geom_sym2fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_transform(geom_sym2fx s, geom_tensor2fx f) { return geom_sym2fx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_sym2fx s) { return geom_sym2fx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_invariants(geom_sym2fx s) { return geom_sym2fx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_inverse(geom_sym2fx s) { return geom_sym2fx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_sym2fx s) { return geom_sym2fx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_deviator(geom_sym2fx s) { return geom_sym2fx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_von_mises(geom_sym2fx s) { return geom_sym2fx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_add_sym(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_add_tensor(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sub_sym(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sub_tensor(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply_sym(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply_tensor(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_sym(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_tensor(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_sym3fx a, int i, int j) { return geom_sym3fx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_with(geom_sym3fx a, int i, int j, geom_realfx x) { return geom_sym3fx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_trace(geom_sym3fx a) { return geom_sym3fx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_add(geom_sym3fx a, geom_sym3fx b) { return geom_sym3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sub(geom_sym3fx a, geom_sym3fx b) { return geom_sym3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_negate(geom_sym3fx a) { return geom_sym3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_scale(geom_sym3fx a, geom_realfx factor) { return geom_sym3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_divide(geom_sym3fx a, geom_realfx divisor) { return geom_sym3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_sym3fx a) { return geom_sym3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_sym3fx a, geom_sym3fx b) { return geom_sym3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym3fx a, geom_realfx *data, int64_t stride) { return geom_sym3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_sym3fx a) { return geom_sym3fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_to_2d(geom_sym3fx s) { return geom_sym3fx_to_2d(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_to_tensor(geom_sym3fx s) { return geom_sym3fx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sym_outer(geom_vector3fx v) { return geom_sym3fx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sym_symmetric_product(geom_vector3fx u, geom_vector3fx v) { return geom_sym3fx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_diagonal(geom_sym3fx s) { return geom_sym3fx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sym_from_diagonal(geom_vector3fx diagonal) { return geom_sym3fx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_apply(geom_sym3fx s, geom_vector3fx v) { return geom_sym3fx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply(geom_sym3fx a, geom_sym3fx b) { return geom_sym3fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym3fx a, geom_sym3fx b) { return geom_sym3fx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_transform(geom_sym3fx s, geom_tensor3fx f) { return geom_sym3fx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_determinant(geom_sym3fx s) { return geom_sym3fx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_invariants(geom_sym3fx s) { return geom_sym3fx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_inverse(geom_sym3fx s) { return geom_sym3fx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_sym3fx s) { return geom_sym3fx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_deviator(geom_sym3fx s) { return geom_sym3fx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_von_mises(geom_sym3fx s) { return geom_sym3fx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_add_sym(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_add_tensor(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sub_sym(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sub_tensor(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply_sym(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply_tensor(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_sym(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract_tensor(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_sym1dx a, int i, int j) { return geom_sym1dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_with(geom_sym1dx a, int i, int j, geom_realdx x) { return geom_sym1dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_sym1dx a) { return geom_sym1dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_add(geom_sym1dx a, geom_sym1dx b) { return geom_sym1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sub(geom_sym1dx a, geom_sym1dx b) { return geom_sym1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_negate(geom_sym1dx a) { return geom_sym1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_scale(geom_sym1dx a, geom_realdx factor) { return geom_sym1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_divide(geom_sym1dx a, geom_realdx divisor) { return geom_sym1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_sym1dx a) { return geom_sym1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_sym1dx a, geom_sym1dx b) { return geom_sym1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym1dx a, geom_realdx *data, int64_t stride) { return geom_sym1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_sym1dx a) { return geom_sym1dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_to_tensor(geom_sym1dx s) { return geom_sym1dx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sym_outer(geom_vector1dx v) { return geom_sym1dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sym_symmetric_product(geom_vector1dx u, geom_vector1dx v) { return geom_sym1dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_diagonal(geom_sym1dx s) { return geom_sym1dx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sym_from_diagonal(geom_vector1dx diagonal) { return geom_sym1dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_apply(geom_sym1dx s, geom_vector1dx v) { return geom_sym1dx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply(geom_sym1dx a, geom_sym1dx b) { return geom_sym1dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym1dx a, geom_sym1dx b) { return geom_sym1dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_transform(geom_sym1dx s, geom_tensor1dx f) { return geom_sym1dx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_sym1dx s) { return geom_sym1dx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_invariants(geom_sym1dx s) { return geom_sym1dx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_inverse(geom_sym1dx s) { return geom_sym1dx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_sym1dx s) { return geom_sym1dx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_deviator(geom_sym1dx s) { return geom_sym1dx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_von_mises(geom_sym1dx s) { return geom_sym1dx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_add_sym(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_add_tensor(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sub_sym(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sub_tensor(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply_sym(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply_tensor(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_sym(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_tensor(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_sym2dx a, int i, int j) { return geom_sym2dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_with(geom_sym2dx a, int i, int j, geom_realdx x) { return geom_sym2dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_sym2dx a) { return geom_sym2dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_add(geom_sym2dx a, geom_sym2dx b) { return geom_sym2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sub(geom_sym2dx a, geom_sym2dx b) { return geom_sym2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_negate(geom_sym2dx a) { return geom_sym2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_scale(geom_sym2dx a, geom_realdx factor) { return geom_sym2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_divide(geom_sym2dx a, geom_realdx divisor) { return geom_sym2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_sym2dx a) { return geom_sym2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_sym2dx a, geom_sym2dx b) { return geom_sym2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym2dx a, geom_realdx *data, int64_t stride) { return geom_sym2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_sym2dx a) { return geom_sym2dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_to_3d(geom_sym2dx s, geom_realdx zz) { return geom_sym2dx_to_3d(s, zz); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_to_tensor(geom_sym2dx s) { return geom_sym2dx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sym_outer(geom_vector2dx v) { return geom_sym2dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sym_symmetric_product(geom_vector2dx u, geom_vector2dx v) { return geom_sym2dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_diagonal(geom_sym2dx s) { return geom_sym2dx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sym_from_diagonal(geom_vector2dx diagonal) { return geom_sym2dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_apply(geom_sym2dx s, geom_vector2dx v) { return geom_sym2dx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply(geom_sym2dx a, geom_sym2dx b) { return geom_sym2dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym2dx a, geom_sym2dx b) { return geom_sym2dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_transform(geom_sym2dx s, geom_tensor2dx f) { return geom_sym2dx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_sym2dx s) { return geom_sym2dx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_invariants(geom_sym2dx s) { return geom_sym2dx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_inverse(geom_sym2dx s) { return geom_sym2dx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_sym2dx s) { return geom_sym2dx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_deviator(geom_sym2dx s) { return geom_sym2dx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_von_mises(geom_sym2dx s) { return geom_sym2dx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_add_sym(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_add_tensor(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sub_sym(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sub_tensor(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply_sym(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply_tensor(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_sym(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_tensor(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_sym3dx a, int i, int j) { return geom_sym3dx_get(a, i, j); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_with(geom_sym3dx a, int i, int j, geom_realdx x) { return geom_sym3dx_with(a, i, j, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_trace(geom_sym3dx a) { return geom_sym3dx_trace(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_add(geom_sym3dx a, geom_sym3dx b) { return geom_sym3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sub(geom_sym3dx a, geom_sym3dx b) { return geom_sym3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_negate(geom_sym3dx a) { return geom_sym3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_scale(geom_sym3dx a, geom_realdx factor) { return geom_sym3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_divide(geom_sym3dx a, geom_realdx divisor) { return geom_sym3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_sym3dx a) { return geom_sym3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_sym3dx a, geom_sym3dx b) { return geom_sym3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_sym3dx a, geom_realdx *data, int64_t stride) { return geom_sym3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_sym3dx a) { return geom_sym3dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_to_2d(geom_sym3dx s) { return geom_sym3dx_to_2d(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_to_tensor(geom_sym3dx s) { return geom_sym3dx_to_tensor(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sym_outer(geom_vector3dx v) { return geom_sym3dx_outer(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sym_symmetric_product(geom_vector3dx u, geom_vector3dx v) { return geom_sym3dx_symmetric_product(u, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_diagonal(geom_sym3dx s) { return geom_sym3dx_diagonal(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sym_from_diagonal(geom_vector3dx diagonal) { return geom_sym3dx_from_diagonal(diagonal); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_apply(geom_sym3dx s, geom_vector3dx v) { return geom_sym3dx_apply(s, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply(geom_sym3dx a, geom_sym3dx b) { return geom_sym3dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym3dx a, geom_sym3dx b) { return geom_sym3dx_contract(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_transform(geom_sym3dx s, geom_tensor3dx f) { return geom_sym3dx_transform(s, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_determinant(geom_sym3dx s) { return geom_sym3dx_determinant(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_invariants(geom_sym3dx s) { return geom_sym3dx_invariants(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_inverse(geom_sym3dx s) { return geom_sym3dx_inverse(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_sym3dx s) { return geom_sym3dx_is_invertible(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_deviator(geom_sym3dx s) { return geom_sym3dx_deviator(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_von_mises(geom_sym3dx s) { return geom_sym3dx_von_mises(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_add_sym(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_add_tensor(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sub_sym(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sub_tensor(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply_sym(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply_tensor(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_sym(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract_tensor(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym1fx s, geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym1fx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym2fx s, geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym2fx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym3fx s, geom_realfx *data, geom_order order, geom_shear shear) { return geom_sym3fx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym1dx s, geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym1dx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym2dx s, geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym2dx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_sym3dx s, geom_realdx *data, geom_order order, geom_shear shear) { return geom_sym3dx_to_packed(s, data, order, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1fx geom_eigen(geom_sym1fx s) { return geom_sym1fx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_eigenvalues(geom_sym1fx s) { return geom_sym1fx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2fx geom_eigen(geom_sym2fx s) { return geom_sym2fx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_eigenvalues(geom_sym2fx s) { return geom_sym2fx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3fx geom_eigen(geom_sym3fx s) { return geom_sym3fx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_eigenvalues(geom_sym3fx s) { return geom_sym3fx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen1dx geom_eigen(geom_sym1dx s) { return geom_sym1dx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_eigenvalues(geom_sym1dx s) { return geom_sym1dx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen2dx geom_eigen(geom_sym2dx s) { return geom_sym2dx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_eigenvalues(geom_sym2dx s) { return geom_sym2dx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_eigen3dx geom_eigen(geom_sym3dx s) { return geom_sym3dx_eigen(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_eigenvalues(geom_sym3dx s) { return geom_sym3dx_eigenvalues(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2fx geom_to_polar(geom_point2fx p) { return geom_point2fx_to_polar(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_point_from_polar(geom_polarpoint2fx polar) { return geom_point2fx_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3fx geom_to_cylindrical(geom_point3fx p) { return geom_point3fx_to_cylindrical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_point_from_cylindrical(geom_cylindricalpoint3fx cylindrical) { return geom_point3fx_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3fx geom_to_spherical(geom_point3fx p) { return geom_point3fx_to_spherical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_point_from_spherical(geom_sphericalpoint3fx spherical) { return geom_point3fx_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polarpoint2dx geom_to_polar(geom_point2dx p) { return geom_point2dx_to_polar(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_point_from_polar(geom_polarpoint2dx polar) { return geom_point2dx_from_polar(polar); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_cylindricalpoint3dx geom_to_cylindrical(geom_point3dx p) { return geom_point3dx_to_cylindrical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_point_from_cylindrical(geom_cylindricalpoint3dx cylindrical) { return geom_point3dx_from_cylindrical(cylindrical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sphericalpoint3dx geom_to_spherical(geom_point3dx p) { return geom_point3dx_to_spherical(p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_point_from_spherical(geom_sphericalpoint3dx spherical) { return geom_point3dx_from_spherical(spherical); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_add(geom_symmap1fx a, geom_symmap1fx b) { return geom_symmap1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_sub(geom_symmap1fx a, geom_symmap1fx b) { return geom_symmap1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_negate(geom_symmap1fx a) { return geom_symmap1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_scale(geom_symmap1fx a, geom_realfx factor) { return geom_symmap1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_divide(geom_symmap1fx a, geom_realfx divisor) { return geom_symmap1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_symmap1fx a) { return geom_symmap1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_symmap1fx a, geom_symmap1fx b) { return geom_symmap1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap1fx a, geom_realfx *data, int64_t stride) { return geom_symmap1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_symmap1fx a) { return geom_symmap1fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_symmap1fx map, int i, int j, int k, int l) { return geom_symmap1fx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_with(geom_symmap1fx map, int i, int j, int k, int l, geom_realfx x) { return geom_symmap1fx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_symmap_outer(geom_sym1fx a, geom_sym1fx b) { return geom_symmap1fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_symmap_symmetric_product(geom_sym1fx a, geom_sym1fx b) { return geom_symmap1fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_apply(geom_symmap1fx map, geom_sym1fx x) { return geom_symmap1fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_transpose(geom_symmap1fx map) { return geom_symmap1fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_multiply(geom_symmap1fx a, geom_symmap1fx b) { return geom_symmap1fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_transform(geom_symmap1fx map, geom_tensor1fx f) { return geom_symmap1fx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap1fx map, geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap1fx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_inverse(geom_symmap1fx map) { return geom_symmap1fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_symmap1fx map) { return geom_symmap1fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_add(geom_symmap2fx a, geom_symmap2fx b) { return geom_symmap2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_sub(geom_symmap2fx a, geom_symmap2fx b) { return geom_symmap2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_negate(geom_symmap2fx a) { return geom_symmap2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_scale(geom_symmap2fx a, geom_realfx factor) { return geom_symmap2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_divide(geom_symmap2fx a, geom_realfx divisor) { return geom_symmap2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_symmap2fx a) { return geom_symmap2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_symmap2fx a, geom_symmap2fx b) { return geom_symmap2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap2fx a, geom_realfx *data, int64_t stride) { return geom_symmap2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_symmap2fx a) { return geom_symmap2fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_symmap2fx map, int i, int j, int k, int l) { return geom_symmap2fx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_with(geom_symmap2fx map, int i, int j, int k, int l, geom_realfx x) { return geom_symmap2fx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_symmap_outer(geom_sym2fx a, geom_sym2fx b) { return geom_symmap2fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_symmap_symmetric_product(geom_sym2fx a, geom_sym2fx b) { return geom_symmap2fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_apply(geom_symmap2fx map, geom_sym2fx x) { return geom_symmap2fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_transpose(geom_symmap2fx map) { return geom_symmap2fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_multiply(geom_symmap2fx a, geom_symmap2fx b) { return geom_symmap2fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_transform(geom_symmap2fx map, geom_tensor2fx f) { return geom_symmap2fx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap2fx map, geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap2fx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_inverse(geom_symmap2fx map) { return geom_symmap2fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_symmap2fx map) { return geom_symmap2fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_add(geom_symmap3fx a, geom_symmap3fx b) { return geom_symmap3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_sub(geom_symmap3fx a, geom_symmap3fx b) { return geom_symmap3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_negate(geom_symmap3fx a) { return geom_symmap3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_scale(geom_symmap3fx a, geom_realfx factor) { return geom_symmap3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_divide(geom_symmap3fx a, geom_realfx divisor) { return geom_symmap3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_symmap3fx a) { return geom_symmap3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_symmap3fx a, geom_symmap3fx b) { return geom_symmap3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap3fx a, geom_realfx *data, int64_t stride) { return geom_symmap3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_symmap3fx a) { return geom_symmap3fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_get(geom_symmap3fx map, int i, int j, int k, int l) { return geom_symmap3fx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_with(geom_symmap3fx map, int i, int j, int k, int l, geom_realfx x) { return geom_symmap3fx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_symmap_outer(geom_sym3fx a, geom_sym3fx b) { return geom_symmap3fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_symmap_symmetric_product(geom_sym3fx a, geom_sym3fx b) { return geom_symmap3fx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_apply(geom_symmap3fx map, geom_sym3fx x) { return geom_symmap3fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_transpose(geom_symmap3fx map) { return geom_symmap3fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_multiply(geom_symmap3fx a, geom_symmap3fx b) { return geom_symmap3fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_transform(geom_symmap3fx map, geom_tensor3fx f) { return geom_symmap3fx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap3fx map, geom_realfx *data, geom_order order, geom_notation notation) { return geom_symmap3fx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_inverse(geom_symmap3fx map) { return geom_symmap3fx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_is_invertible(geom_symmap3fx map) { return geom_symmap3fx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_add(geom_symmap1dx a, geom_symmap1dx b) { return geom_symmap1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_sub(geom_symmap1dx a, geom_symmap1dx b) { return geom_symmap1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_negate(geom_symmap1dx a) { return geom_symmap1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_scale(geom_symmap1dx a, geom_realdx factor) { return geom_symmap1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_divide(geom_symmap1dx a, geom_realdx divisor) { return geom_symmap1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_symmap1dx a) { return geom_symmap1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_symmap1dx a, geom_symmap1dx b) { return geom_symmap1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap1dx a, geom_realdx *data, int64_t stride) { return geom_symmap1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_symmap1dx a) { return geom_symmap1dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_symmap1dx map, int i, int j, int k, int l) { return geom_symmap1dx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_with(geom_symmap1dx map, int i, int j, int k, int l, geom_realdx x) { return geom_symmap1dx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_symmap_outer(geom_sym1dx a, geom_sym1dx b) { return geom_symmap1dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_symmap_symmetric_product(geom_sym1dx a, geom_sym1dx b) { return geom_symmap1dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_apply(geom_symmap1dx map, geom_sym1dx x) { return geom_symmap1dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_transpose(geom_symmap1dx map) { return geom_symmap1dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_multiply(geom_symmap1dx a, geom_symmap1dx b) { return geom_symmap1dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_transform(geom_symmap1dx map, geom_tensor1dx f) { return geom_symmap1dx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap1dx map, geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap1dx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_inverse(geom_symmap1dx map) { return geom_symmap1dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_symmap1dx map) { return geom_symmap1dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_add(geom_symmap2dx a, geom_symmap2dx b) { return geom_symmap2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_sub(geom_symmap2dx a, geom_symmap2dx b) { return geom_symmap2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_negate(geom_symmap2dx a) { return geom_symmap2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_scale(geom_symmap2dx a, geom_realdx factor) { return geom_symmap2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_divide(geom_symmap2dx a, geom_realdx divisor) { return geom_symmap2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_symmap2dx a) { return geom_symmap2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_symmap2dx a, geom_symmap2dx b) { return geom_symmap2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap2dx a, geom_realdx *data, int64_t stride) { return geom_symmap2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_symmap2dx a) { return geom_symmap2dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_symmap2dx map, int i, int j, int k, int l) { return geom_symmap2dx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_with(geom_symmap2dx map, int i, int j, int k, int l, geom_realdx x) { return geom_symmap2dx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_symmap_outer(geom_sym2dx a, geom_sym2dx b) { return geom_symmap2dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_symmap_symmetric_product(geom_sym2dx a, geom_sym2dx b) { return geom_symmap2dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_apply(geom_symmap2dx map, geom_sym2dx x) { return geom_symmap2dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_transpose(geom_symmap2dx map) { return geom_symmap2dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_multiply(geom_symmap2dx a, geom_symmap2dx b) { return geom_symmap2dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_transform(geom_symmap2dx map, geom_tensor2dx f) { return geom_symmap2dx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap2dx map, geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap2dx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_inverse(geom_symmap2dx map) { return geom_symmap2dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_symmap2dx map) { return geom_symmap2dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_add(geom_symmap3dx a, geom_symmap3dx b) { return geom_symmap3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_sub(geom_symmap3dx a, geom_symmap3dx b) { return geom_symmap3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_negate(geom_symmap3dx a) { return geom_symmap3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_scale(geom_symmap3dx a, geom_realdx factor) { return geom_symmap3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_divide(geom_symmap3dx a, geom_realdx divisor) { return geom_symmap3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_symmap3dx a) { return geom_symmap3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_symmap3dx a, geom_symmap3dx b) { return geom_symmap3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_symmap3dx a, geom_realdx *data, int64_t stride) { return geom_symmap3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_symmap3dx a) { return geom_symmap3dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_get(geom_symmap3dx map, int i, int j, int k, int l) { return geom_symmap3dx_get(map, i, j, k, l); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_with(geom_symmap3dx map, int i, int j, int k, int l, geom_realdx x) { return geom_symmap3dx_with(map, i, j, k, l, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_symmap_outer(geom_sym3dx a, geom_sym3dx b) { return geom_symmap3dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_symmap_symmetric_product(geom_sym3dx a, geom_sym3dx b) { return geom_symmap3dx_symmetric_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_apply(geom_symmap3dx map, geom_sym3dx x) { return geom_symmap3dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_transpose(geom_symmap3dx map) { return geom_symmap3dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_multiply(geom_symmap3dx a, geom_symmap3dx b) { return geom_symmap3dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_transform(geom_symmap3dx map, geom_tensor3dx f) { return geom_symmap3dx_transform(map, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed(geom_symmap3dx map, geom_realdx *data, geom_order order, geom_notation notation) { return geom_symmap3dx_to_packed(map, data, order, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_inverse(geom_symmap3dx map) { return geom_symmap3dx_inverse(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_is_invertible(geom_symmap3dx map) { return geom_symmap3dx_is_invertible(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_cholesky(geom_sym1fx s) { return geom_sym1fx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_solve(geom_symmap1fx map, geom_sym1fx s) { return geom_symmap1fx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_cholesky(geom_sym2fx s) { return geom_sym2fx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_solve(geom_symmap2fx map, geom_sym2fx s) { return geom_symmap2fx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_cholesky(geom_sym3fx s) { return geom_sym3fx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_solve(geom_symmap3fx map, geom_sym3fx s) { return geom_symmap3fx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_cholesky(geom_sym1dx s) { return geom_sym1dx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_solve(geom_symmap1dx map, geom_sym1dx s) { return geom_symmap1dx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_cholesky(geom_sym2dx s) { return geom_sym2dx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_solve(geom_symmap2dx map, geom_sym2dx s) { return geom_symmap2dx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_cholesky(geom_sym3dx s) { return geom_sym3dx_cholesky(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_solve(geom_symmap3dx map, geom_sym3dx s) { return geom_symmap3dx_solve(map, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_orientation(geom_point2fx a, geom_point2fx b, geom_point2fx c) { return geom_point2fx_orientation(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_in_circle(geom_point2fx a, geom_point2fx b, geom_point2fx c, geom_point2fx p) { return geom_point2fx_in_circle(a, b, c, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_orientation(geom_point3fx a, geom_point3fx b, geom_point3fx c, geom_point3fx d) { return geom_point3fx_orientation(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_in_sphere(geom_point3fx a, geom_point3fx b, geom_point3fx c, geom_point3fx d, geom_point3fx p) { return geom_point3fx_in_sphere(a, b, c, d, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_orientation(geom_point2dx a, geom_point2dx b, geom_point2dx c) { return geom_point2dx_orientation(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_in_circle(geom_point2dx a, geom_point2dx b, geom_point2dx c, geom_point2dx p) { return geom_point2dx_in_circle(a, b, c, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_orientation(geom_point3dx a, geom_point3dx b, geom_point3dx c, geom_point3dx d) { return geom_point3dx_orientation(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_in_sphere(geom_point3dx a, geom_point3dx b, geom_point3dx c, geom_point3dx d, geom_point3dx p) { return geom_point3dx_in_sphere(a, b, c, d, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx geom_svd(geom_tensor1fx a) { return geom_tensor1fx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1fx geom_signed_svd(geom_tensor1fx a) { return geom_tensor1fx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1fx geom_singular_values(geom_tensor1fx a) { return geom_tensor1fx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx geom_polar(geom_tensor1fx a) { return geom_tensor1fx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_nearest_rotation(geom_tensor1fx a) { return geom_tensor1fx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_pseudo_inverse(geom_tensor1fx a, geom_realfx relative_cutoff) { return geom_tensor1fx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1fx geom_polar_derivative(geom_tensor1fx a, geom_tensor1fx direction) { return geom_tensor1fx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_nearest_rotation_derivative(geom_tensor1fx a, geom_tensor1fx direction) { return geom_tensor1fx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx geom_svd(geom_tensor2fx a) { return geom_tensor2fx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2fx geom_signed_svd(geom_tensor2fx a) { return geom_tensor2fx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_singular_values(geom_tensor2fx a) { return geom_tensor2fx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx geom_polar(geom_tensor2fx a) { return geom_tensor2fx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_nearest_rotation(geom_tensor2fx a) { return geom_tensor2fx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_pseudo_inverse(geom_tensor2fx a, geom_realfx relative_cutoff) { return geom_tensor2fx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2fx geom_polar_derivative(geom_tensor2fx a, geom_tensor2fx direction) { return geom_tensor2fx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_nearest_rotation_derivative(geom_tensor2fx a, geom_tensor2fx direction) { return geom_tensor2fx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx geom_svd(geom_tensor3fx a) { return geom_tensor3fx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3fx geom_signed_svd(geom_tensor3fx a) { return geom_tensor3fx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_singular_values(geom_tensor3fx a) { return geom_tensor3fx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx geom_polar(geom_tensor3fx a) { return geom_tensor3fx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_nearest_rotation(geom_tensor3fx a) { return geom_tensor3fx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_pseudo_inverse(geom_tensor3fx a, geom_realfx relative_cutoff) { return geom_tensor3fx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3fx geom_polar_derivative(geom_tensor3fx a, geom_tensor3fx direction) { return geom_tensor3fx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_nearest_rotation_derivative(geom_tensor3fx a, geom_tensor3fx direction) { return geom_tensor3fx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx geom_svd(geom_tensor1dx a) { return geom_tensor1dx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd1dx geom_signed_svd(geom_tensor1dx a) { return geom_tensor1dx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector1dx geom_singular_values(geom_tensor1dx a) { return geom_tensor1dx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx geom_polar(geom_tensor1dx a) { return geom_tensor1dx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_nearest_rotation(geom_tensor1dx a) { return geom_tensor1dx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_pseudo_inverse(geom_tensor1dx a, geom_realdx relative_cutoff) { return geom_tensor1dx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar1dx geom_polar_derivative(geom_tensor1dx a, geom_tensor1dx direction) { return geom_tensor1dx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_nearest_rotation_derivative(geom_tensor1dx a, geom_tensor1dx direction) { return geom_tensor1dx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx geom_svd(geom_tensor2dx a) { return geom_tensor2dx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd2dx geom_signed_svd(geom_tensor2dx a) { return geom_tensor2dx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_singular_values(geom_tensor2dx a) { return geom_tensor2dx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx geom_polar(geom_tensor2dx a) { return geom_tensor2dx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_nearest_rotation(geom_tensor2dx a) { return geom_tensor2dx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_pseudo_inverse(geom_tensor2dx a, geom_realdx relative_cutoff) { return geom_tensor2dx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar2dx geom_polar_derivative(geom_tensor2dx a, geom_tensor2dx direction) { return geom_tensor2dx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_nearest_rotation_derivative(geom_tensor2dx a, geom_tensor2dx direction) { return geom_tensor2dx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx geom_svd(geom_tensor3dx a) { return geom_tensor3dx_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_svd3dx geom_signed_svd(geom_tensor3dx a) { return geom_tensor3dx_signed_svd(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_singular_values(geom_tensor3dx a) { return geom_tensor3dx_singular_values(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx geom_polar(geom_tensor3dx a) { return geom_tensor3dx_polar(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_nearest_rotation(geom_tensor3dx a) { return geom_tensor3dx_nearest_rotation(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_pseudo_inverse(geom_tensor3dx a, geom_realdx relative_cutoff) { return geom_tensor3dx_pseudo_inverse(a, relative_cutoff); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_polar3dx geom_polar_derivative(geom_tensor3dx a, geom_tensor3dx direction) { return geom_tensor3dx_polar_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_nearest_rotation_derivative(geom_tensor3dx a, geom_tensor3dx direction) { return geom_tensor3dx_nearest_rotation_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_add(geom_quatfx a, geom_quatfx b) { return geom_quatfx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_sub(geom_quatfx a, geom_quatfx b) { return geom_quatfx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_negate(geom_quatfx q) { return geom_quatfx_negate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_scale(geom_quatfx q, geom_realfx factor) { return geom_quatfx_scale(q, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_divide(geom_quatfx q, geom_realfx divisor) { return geom_quatfx_divide(q, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_dot(geom_quatfx a, geom_quatfx b) { return geom_quatfx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_quatfx q) { return geom_quatfx_square(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_quatfx a, geom_quatfx b) { return geom_quatfx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_conjugate(geom_quatfx q) { return geom_quatfx_conjugate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_multiply(geom_quatfx a, geom_quatfx b) { return geom_quatfx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_quatfx q) { return geom_quatfx_norm(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_normalize(geom_quatfx q) { return geom_quatfx_normalize(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_inverse(geom_quatfx q) { return geom_quatfx_inverse(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_to_tensor(geom_quatfx q) { return geom_quatfx_to_tensor(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_rotate(geom_quatfx q, geom_vector3fx v) { return geom_quatfx_rotate(q, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_quat_from_tensor(geom_tensor3fx r) { return geom_quatfx_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_quat_from_axis_angle(geom_vector3fx axis, geom_realfx angle) { return geom_quatfx_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_quat_from_rotation_vector(geom_vector3fx v) { return geom_quatfx_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_angle(geom_quatfx q) { return geom_quatfx_angle(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_axis(geom_quatfx q) { return geom_quatfx_axis(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_to_rotation_vector(geom_quatfx q) { return geom_quatfx_to_rotation_vector(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_quat_between(geom_vector3fx a, geom_vector3fx b) { return geom_quatfx_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_slerp(geom_quatfx a, geom_quatfx b, geom_realfx t) { return geom_quatfx_slerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_add(geom_quatdx a, geom_quatdx b) { return geom_quatdx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_sub(geom_quatdx a, geom_quatdx b) { return geom_quatdx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_negate(geom_quatdx q) { return geom_quatdx_negate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_scale(geom_quatdx q, geom_realdx factor) { return geom_quatdx_scale(q, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_divide(geom_quatdx q, geom_realdx divisor) { return geom_quatdx_divide(q, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_dot(geom_quatdx a, geom_quatdx b) { return geom_quatdx_dot(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_quatdx q) { return geom_quatdx_square(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_quatdx a, geom_quatdx b) { return geom_quatdx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_conjugate(geom_quatdx q) { return geom_quatdx_conjugate(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_multiply(geom_quatdx a, geom_quatdx b) { return geom_quatdx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_quatdx q) { return geom_quatdx_norm(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_normalize(geom_quatdx q) { return geom_quatdx_normalize(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_inverse(geom_quatdx q) { return geom_quatdx_inverse(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_to_tensor(geom_quatdx q) { return geom_quatdx_to_tensor(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_rotate(geom_quatdx q, geom_vector3dx v) { return geom_quatdx_rotate(q, v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_quat_from_tensor(geom_tensor3dx r) { return geom_quatdx_from_tensor(r); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_quat_from_axis_angle(geom_vector3dx axis, geom_realdx angle) { return geom_quatdx_from_axis_angle(axis, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_quat_from_rotation_vector(geom_vector3dx v) { return geom_quatdx_from_rotation_vector(v); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_angle(geom_quatdx q) { return geom_quatdx_angle(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_axis(geom_quatdx q) { return geom_quatdx_axis(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_to_rotation_vector(geom_quatdx q) { return geom_quatdx_to_rotation_vector(q); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_quat_between(geom_vector3dx a, geom_vector3dx b) { return geom_quatdx_between(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_slerp(geom_quatdx a, geom_quatdx b, geom_realdx t) { return geom_quatdx_slerp(a, b, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_rotation_angle(geom_tensor2fx a) { return geom_tensor2fx_rotation_angle(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2fx geom_rotate(geom_vector2fx v, geom_realfx angle) { return geom_vector2fx_rotate(v, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_rotation_angle(geom_tensor2dx a) { return geom_tensor2dx_rotation_angle(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector2dx geom_rotate(geom_vector2dx v, geom_realdx angle) { return geom_vector2dx_rotate(v, angle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatfx geom_quat_from_euler(geom_vector3fx angles, geom_euler convention) { return geom_quatfx_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_to_euler(geom_quatfx q, geom_euler convention) { return geom_quatfx_to_euler(q, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quatdx geom_quat_from_euler(geom_vector3dx angles, geom_euler convention) { return geom_quatdx_from_euler(angles, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_to_euler(geom_quatdx q, geom_euler convention) { return geom_quatdx_to_euler(q, convention); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_symmap_orthotropic(geom_sym3fx normal, geom_vector3fx shear) { return geom_symmap3fx_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_symmap_from_moduli(geom_vector3fx young, geom_vector3fx poisson, geom_vector3fx shear) { return geom_symmap3fx_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_youngs_modulus(geom_symmap3fx stiffness, geom_vector3fx direction) { return geom_symmap3fx_youngs_modulus(stiffness, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_symmap_orthotropic(geom_sym3dx normal, geom_vector3dx shear) { return geom_symmap3dx_orthotropic(normal, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_symmap_from_moduli(geom_vector3dx young, geom_vector3dx poisson, geom_vector3dx shear) { return geom_symmap3dx_from_moduli(young, poisson, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_youngs_modulus(geom_symmap3dx stiffness, geom_vector3dx direction) { return geom_symmap3dx_youngs_modulus(stiffness, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_segment1fx a, geom_segment1fx b) { return geom_segment1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx geom_segment_make(geom_point1fx a, geom_point1fx b) { return geom_segment1fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_closest_point(geom_segment1fx segment, geom_point1fx p) { return geom_segment1fx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_segment1fx segment, geom_point1fx p) { return geom_segment1fx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1fx geom_closest_points(geom_segment1fx first, geom_segment1fx second) { return geom_segment1fx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_segment2fx a, geom_segment2fx b) { return geom_segment2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx geom_segment_make(geom_point2fx a, geom_point2fx b) { return geom_segment2fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_closest_point(geom_segment2fx segment, geom_point2fx p) { return geom_segment2fx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_segment2fx segment, geom_point2fx p) { return geom_segment2fx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2fx geom_closest_points(geom_segment2fx first, geom_segment2fx second) { return geom_segment2fx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_segment3fx a, geom_segment3fx b) { return geom_segment3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx geom_segment_make(geom_point3fx a, geom_point3fx b) { return geom_segment3fx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_closest_point(geom_segment3fx segment, geom_point3fx p) { return geom_segment3fx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_segment3fx segment, geom_point3fx p) { return geom_segment3fx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3fx geom_closest_points(geom_segment3fx first, geom_segment3fx second) { return geom_segment3fx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_segment1dx a, geom_segment1dx b) { return geom_segment1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx geom_segment_make(geom_point1dx a, geom_point1dx b) { return geom_segment1dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_closest_point(geom_segment1dx segment, geom_point1dx p) { return geom_segment1dx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_segment1dx segment, geom_point1dx p) { return geom_segment1dx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment1dx geom_closest_points(geom_segment1dx first, geom_segment1dx second) { return geom_segment1dx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_segment2dx a, geom_segment2dx b) { return geom_segment2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx geom_segment_make(geom_point2dx a, geom_point2dx b) { return geom_segment2dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_closest_point(geom_segment2dx segment, geom_point2dx p) { return geom_segment2dx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_segment2dx segment, geom_point2dx p) { return geom_segment2dx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment2dx geom_closest_points(geom_segment2dx first, geom_segment2dx second) { return geom_segment2dx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_segment3dx a, geom_segment3dx b) { return geom_segment3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx geom_segment_make(geom_point3dx a, geom_point3dx b) { return geom_segment3dx_make(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_closest_point(geom_segment3dx segment, geom_point3dx p) { return geom_segment3dx_closest_point(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_segment3dx segment, geom_point3dx p) { return geom_segment3dx_distance(segment, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_segment3dx geom_closest_points(geom_segment3dx first, geom_segment3dx second) { return geom_segment3dx_closest_points(first, second); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_triangle2fx a, geom_triangle2fx b) { return geom_triangle2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2fx geom_triangle_make(geom_point2fx a, geom_point2fx b, geom_point2fx c) { return geom_triangle2fx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_closest_point(geom_triangle2fx triangle, geom_point2fx p) { return geom_triangle2fx_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_triangle2fx triangle, geom_point2fx p) { return geom_triangle2fx_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_area(geom_triangle2fx triangle) { return geom_triangle2fx_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_signed_area(geom_triangle2fx triangle) { return geom_triangle2fx_signed_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_orientation(geom_triangle2fx triangle) { return geom_triangle2fx_orientation(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_contains(geom_triangle2fx triangle, geom_point2fx p) { return geom_triangle2fx_contains(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_barycentric(geom_triangle2fx triangle, geom_point2fx p) { return geom_triangle2fx_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_triangle3fx a, geom_triangle3fx b) { return geom_triangle3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3fx geom_triangle_make(geom_point3fx a, geom_point3fx b, geom_point3fx c) { return geom_triangle3fx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_closest_point(geom_triangle3fx triangle, geom_point3fx p) { return geom_triangle3fx_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_distance(geom_triangle3fx triangle, geom_point3fx p) { return geom_triangle3fx_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_area(geom_triangle3fx triangle) { return geom_triangle3fx_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_normal(geom_triangle3fx triangle) { return geom_triangle3fx_normal(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3fx geom_barycentric(geom_triangle3fx triangle, geom_point3fx p) { return geom_triangle3fx_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_overlaps(geom_triangle3fx a, geom_triangle3fx b) { return geom_triangle3fx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_triangle2dx a, geom_triangle2dx b) { return geom_triangle2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle2dx geom_triangle_make(geom_point2dx a, geom_point2dx b, geom_point2dx c) { return geom_triangle2dx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_closest_point(geom_triangle2dx triangle, geom_point2dx p) { return geom_triangle2dx_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_triangle2dx triangle, geom_point2dx p) { return geom_triangle2dx_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_area(geom_triangle2dx triangle) { return geom_triangle2dx_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_signed_area(geom_triangle2dx triangle) { return geom_triangle2dx_signed_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_orientation(geom_triangle2dx triangle) { return geom_triangle2dx_orientation(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_contains(geom_triangle2dx triangle, geom_point2dx p) { return geom_triangle2dx_contains(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_barycentric(geom_triangle2dx triangle, geom_point2dx p) { return geom_triangle2dx_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_triangle3dx a, geom_triangle3dx b) { return geom_triangle3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_triangle3dx geom_triangle_make(geom_point3dx a, geom_point3dx b, geom_point3dx c) { return geom_triangle3dx_make(a, b, c); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_closest_point(geom_triangle3dx triangle, geom_point3dx p) { return geom_triangle3dx_closest_point(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_distance(geom_triangle3dx triangle, geom_point3dx p) { return geom_triangle3dx_distance(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_area(geom_triangle3dx triangle) { return geom_triangle3dx_area(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_normal(geom_triangle3dx triangle) { return geom_triangle3dx_normal(triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_vector3dx geom_barycentric(geom_triangle3dx triangle, geom_point3dx p) { return geom_triangle3dx_barycentric(triangle, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_overlaps(geom_triangle3dx a, geom_triangle3dx b) { return geom_triangle3dx_overlaps(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tetrahedron3fx a, geom_tetrahedron3fx b) { return geom_tetrahedron3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3fx geom_tetrahedron_make(geom_point3fx a, geom_point3fx b, geom_point3fx c, geom_point3fx d) { return geom_tetrahedron3fx_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_orientation(geom_tetrahedron3fx t) { return geom_tetrahedron3fx_orientation(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_signed_volume(geom_tetrahedron3fx t) { return geom_tetrahedron3fx_signed_volume(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3fx geom_barycentric(geom_tetrahedron3fx t, geom_point3fx p) { return geom_tetrahedron3fx_barycentric(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_contains(geom_tetrahedron3fx t, geom_point3fx p) { return geom_tetrahedron3fx_contains(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tetrahedron3dx a, geom_tetrahedron3dx b) { return geom_tetrahedron3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedron3dx geom_tetrahedron_make(geom_point3dx a, geom_point3dx b, geom_point3dx c, geom_point3dx d) { return geom_tetrahedron3dx_make(a, b, c, d); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_orientation(geom_tetrahedron3dx t) { return geom_tetrahedron3dx_orientation(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_signed_volume(geom_tetrahedron3dx t) { return geom_tetrahedron3dx_signed_volume(t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_barycentric3dx geom_barycentric(geom_tetrahedron3dx t, geom_point3dx p) { return geom_tetrahedron3dx_barycentric(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_contains(geom_tetrahedron3dx t, geom_point3dx p) { return geom_tetrahedron3dx_contains(t, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_triangle_shape_values(geom_point2fx xi, geom_realfx *values) { return geom_triangle2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_at(geom_triangle2fx cell, geom_point2fx xi) { return geom_triangle2fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_jacobian(geom_triangle2fx cell, geom_point2fx xi) { return geom_triangle2fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2fx geom_shape_gradients(geom_triangle2fx cell, geom_point2fx xi) { return geom_triangle2fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_to_reference(geom_triangle2fx cell, geom_point2fx p) { return geom_triangle2fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_quadratictriangle2fx a, geom_quadratictriangle2fx b) { return geom_quadratictriangle2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictriangle_shape_values(geom_point2fx xi, geom_realfx *values) { return geom_quadratictriangle2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_at(geom_quadratictriangle2fx cell, geom_point2fx xi) { return geom_quadratictriangle2fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_jacobian(geom_quadratictriangle2fx cell, geom_point2fx xi) { return geom_quadratictriangle2fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2fx geom_shape_gradients(geom_quadratictriangle2fx cell, geom_point2fx xi) { return geom_quadratictriangle2fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_to_reference(geom_quadratictriangle2fx cell, geom_point2fx p) { return geom_quadratictriangle2fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_quadrilateral2fx a, geom_quadrilateral2fx b) { return geom_quadrilateral2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadrilateral_shape_values(geom_point2fx xi, geom_realfx *values) { return geom_quadrilateral2fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_at(geom_quadrilateral2fx cell, geom_point2fx xi) { return geom_quadrilateral2fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_jacobian(geom_quadrilateral2fx cell, geom_point2fx xi) { return geom_quadrilateral2fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2fx geom_shape_gradients(geom_quadrilateral2fx cell, geom_point2fx xi) { return geom_quadrilateral2fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_to_reference(geom_quadrilateral2fx cell, geom_point2fx p) { return geom_quadrilateral2fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_tetrahedron_shape_values(geom_point3fx xi, geom_realfx *values) { return geom_tetrahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_at(geom_tetrahedron3fx cell, geom_point3fx xi) { return geom_tetrahedron3fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_jacobian(geom_tetrahedron3fx cell, geom_point3fx xi) { return geom_tetrahedron3fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3fx geom_shape_gradients(geom_tetrahedron3fx cell, geom_point3fx xi) { return geom_tetrahedron3fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_to_reference(geom_tetrahedron3fx cell, geom_point3fx p) { return geom_tetrahedron3fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_quadratictetrahedron3fx a, geom_quadratictetrahedron3fx b) { return geom_quadratictetrahedron3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictetrahedron_shape_values(geom_point3fx xi, geom_realfx *values) { return geom_quadratictetrahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_at(geom_quadratictetrahedron3fx cell, geom_point3fx xi) { return geom_quadratictetrahedron3fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_jacobian(geom_quadratictetrahedron3fx cell, geom_point3fx xi) { return geom_quadratictetrahedron3fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3fx geom_shape_gradients(geom_quadratictetrahedron3fx cell, geom_point3fx xi) { return geom_quadratictetrahedron3fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_to_reference(geom_quadratictetrahedron3fx cell, geom_point3fx p) { return geom_quadratictetrahedron3fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_hexahedron3fx a, geom_hexahedron3fx b) { return geom_hexahedron3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_hexahedron_shape_values(geom_point3fx xi, geom_realfx *values) { return geom_hexahedron3fx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_at(geom_hexahedron3fx cell, geom_point3fx xi) { return geom_hexahedron3fx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_jacobian(geom_hexahedron3fx cell, geom_point3fx xi) { return geom_hexahedron3fx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3fx geom_shape_gradients(geom_hexahedron3fx cell, geom_point3fx xi) { return geom_hexahedron3fx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_to_reference(geom_hexahedron3fx cell, geom_point3fx p) { return geom_hexahedron3fx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_triangle_shape_values(geom_point2dx xi, geom_realdx *values) { return geom_triangle2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_at(geom_triangle2dx cell, geom_point2dx xi) { return geom_triangle2dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_jacobian(geom_triangle2dx cell, geom_point2dx xi) { return geom_triangle2dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_trianglegradients2dx geom_shape_gradients(geom_triangle2dx cell, geom_point2dx xi) { return geom_triangle2dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_to_reference(geom_triangle2dx cell, geom_point2dx p) { return geom_triangle2dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_quadratictriangle2dx a, geom_quadratictriangle2dx b) { return geom_quadratictriangle2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictriangle_shape_values(geom_point2dx xi, geom_realdx *values) { return geom_quadratictriangle2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_at(geom_quadratictriangle2dx cell, geom_point2dx xi) { return geom_quadratictriangle2dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_jacobian(geom_quadratictriangle2dx cell, geom_point2dx xi) { return geom_quadratictriangle2dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictrianglegradients2dx geom_shape_gradients(geom_quadratictriangle2dx cell, geom_point2dx xi) { return geom_quadratictriangle2dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_to_reference(geom_quadratictriangle2dx cell, geom_point2dx p) { return geom_quadratictriangle2dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_quadrilateral2dx a, geom_quadrilateral2dx b) { return geom_quadrilateral2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadrilateral_shape_values(geom_point2dx xi, geom_realdx *values) { return geom_quadrilateral2dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_at(geom_quadrilateral2dx cell, geom_point2dx xi) { return geom_quadrilateral2dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_jacobian(geom_quadrilateral2dx cell, geom_point2dx xi) { return geom_quadrilateral2dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadrilateralgradients2dx geom_shape_gradients(geom_quadrilateral2dx cell, geom_point2dx xi) { return geom_quadrilateral2dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_to_reference(geom_quadrilateral2dx cell, geom_point2dx p) { return geom_quadrilateral2dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_tetrahedron_shape_values(geom_point3dx xi, geom_realdx *values) { return geom_tetrahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_at(geom_tetrahedron3dx cell, geom_point3dx xi) { return geom_tetrahedron3dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_jacobian(geom_tetrahedron3dx cell, geom_point3dx xi) { return geom_tetrahedron3dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tetrahedrongradients3dx geom_shape_gradients(geom_tetrahedron3dx cell, geom_point3dx xi) { return geom_tetrahedron3dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_to_reference(geom_tetrahedron3dx cell, geom_point3dx p) { return geom_tetrahedron3dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_quadratictetrahedron3dx a, geom_quadratictetrahedron3dx b) { return geom_quadratictetrahedron3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_quadratictetrahedron_shape_values(geom_point3dx xi, geom_realdx *values) { return geom_quadratictetrahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_at(geom_quadratictetrahedron3dx cell, geom_point3dx xi) { return geom_quadratictetrahedron3dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_jacobian(geom_quadratictetrahedron3dx cell, geom_point3dx xi) { return geom_quadratictetrahedron3dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_quadratictetrahedrongradients3dx geom_shape_gradients(geom_quadratictetrahedron3dx cell, geom_point3dx xi) { return geom_quadratictetrahedron3dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_to_reference(geom_quadratictetrahedron3dx cell, geom_point3dx p) { return geom_quadratictetrahedron3dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_hexahedron3dx a, geom_hexahedron3dx b) { return geom_hexahedron3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_hexahedron_shape_values(geom_point3dx xi, geom_realdx *values) { return geom_hexahedron3dx_shape_values(xi, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_at(geom_hexahedron3dx cell, geom_point3dx xi) { return geom_hexahedron3dx_at(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_jacobian(geom_hexahedron3dx cell, geom_point3dx xi) { return geom_hexahedron3dx_jacobian(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hexahedrongradients3dx geom_shape_gradients(geom_hexahedron3dx cell, geom_point3dx xi) { return geom_hexahedron3dx_shape_gradients(cell, xi); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_to_reference(geom_hexahedron3dx cell, geom_point3dx p) { return geom_hexahedron3dx_to_reference(cell, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1fx geom_qr(geom_tensor1fx a) { return geom_tensor1fx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2fx geom_qr(geom_tensor2fx a) { return geom_tensor2fx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3fx geom_qr(geom_tensor3fx a) { return geom_tensor3fx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr1dx geom_qr(geom_tensor1dx a) { return geom_tensor1dx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr2dx geom_qr(geom_tensor2dx a) { return geom_tensor2dx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_qr3dx geom_qr(geom_tensor3dx a) { return geom_tensor3dx_qr(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1fx geom_eigenvalues(geom_tensor1fx a) { return geom_tensor1fx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2fx geom_eigenvalues(geom_tensor2fx a) { return geom_tensor2fx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3fx geom_eigenvalues(geom_tensor3fx a) { return geom_tensor3fx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum1dx geom_eigenvalues(geom_tensor1dx a) { return geom_tensor1dx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum2dx geom_eigenvalues(geom_tensor2dx a) { return geom_tensor2dx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_spectrum3dx geom_eigenvalues(geom_tensor3dx a) { return geom_tensor3dx_eigenvalues(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_exp(geom_tensor1fx a) { return geom_tensor1fx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_exp_derivative(geom_tensor1fx a, geom_tensor1fx direction) { return geom_tensor1fx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_exp(geom_tensor2fx a) { return geom_tensor2fx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_exp_derivative(geom_tensor2fx a, geom_tensor2fx direction) { return geom_tensor2fx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_exp(geom_tensor3fx a) { return geom_tensor3fx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_exp_derivative(geom_tensor3fx a, geom_tensor3fx direction) { return geom_tensor3fx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_exp(geom_tensor1dx a) { return geom_tensor1dx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_exp_derivative(geom_tensor1dx a, geom_tensor1dx direction) { return geom_tensor1dx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_exp(geom_tensor2dx a) { return geom_tensor2dx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_exp_derivative(geom_tensor2dx a, geom_tensor2dx direction) { return geom_tensor2dx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_exp(geom_tensor3dx a) { return geom_tensor3dx_exp(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_exp_derivative(geom_tensor3dx a, geom_tensor3dx direction) { return geom_tensor3dx_exp_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sqrt(geom_tensor1fx a) { return geom_tensor1fx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sqrt_derivative(geom_tensor1fx a, geom_tensor1fx direction) { return geom_tensor1fx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sqrt(geom_tensor2fx a) { return geom_tensor2fx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sqrt_derivative(geom_tensor2fx a, geom_tensor2fx direction) { return geom_tensor2fx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sqrt(geom_tensor3fx a) { return geom_tensor3fx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sqrt_derivative(geom_tensor3fx a, geom_tensor3fx direction) { return geom_tensor3fx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sqrt(geom_tensor1dx a) { return geom_tensor1dx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sqrt_derivative(geom_tensor1dx a, geom_tensor1dx direction) { return geom_tensor1dx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sqrt(geom_tensor2dx a) { return geom_tensor2dx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sqrt_derivative(geom_tensor2dx a, geom_tensor2dx direction) { return geom_tensor2dx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sqrt(geom_tensor3dx a) { return geom_tensor3dx_sqrt(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sqrt_derivative(geom_tensor3dx a, geom_tensor3dx direction) { return geom_tensor3dx_sqrt_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_log(geom_tensor1fx a) { return geom_tensor1fx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_log_1p(geom_tensor1fx h) { return geom_tensor1fx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_log_derivative(geom_tensor1fx a, geom_tensor1fx direction) { return geom_tensor1fx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_log_1p_derivative(geom_tensor1fx h, geom_tensor1fx direction) { return geom_tensor1fx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_log(geom_tensor2fx a) { return geom_tensor2fx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_log_1p(geom_tensor2fx h) { return geom_tensor2fx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_log_derivative(geom_tensor2fx a, geom_tensor2fx direction) { return geom_tensor2fx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_log_1p_derivative(geom_tensor2fx h, geom_tensor2fx direction) { return geom_tensor2fx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_log(geom_tensor3fx a) { return geom_tensor3fx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_log_1p(geom_tensor3fx h) { return geom_tensor3fx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_log_derivative(geom_tensor3fx a, geom_tensor3fx direction) { return geom_tensor3fx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_log_1p_derivative(geom_tensor3fx h, geom_tensor3fx direction) { return geom_tensor3fx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_log(geom_tensor1dx a) { return geom_tensor1dx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_log_1p(geom_tensor1dx h) { return geom_tensor1dx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_log_derivative(geom_tensor1dx a, geom_tensor1dx direction) { return geom_tensor1dx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_log_1p_derivative(geom_tensor1dx h, geom_tensor1dx direction) { return geom_tensor1dx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_log(geom_tensor2dx a) { return geom_tensor2dx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_log_1p(geom_tensor2dx h) { return geom_tensor2dx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_log_derivative(geom_tensor2dx a, geom_tensor2dx direction) { return geom_tensor2dx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_log_1p_derivative(geom_tensor2dx h, geom_tensor2dx direction) { return geom_tensor2dx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_log(geom_tensor3dx a) { return geom_tensor3dx_log(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_log_1p(geom_tensor3dx h) { return geom_tensor3dx_log_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_log_derivative(geom_tensor3dx a, geom_tensor3dx direction) { return geom_tensor3dx_log_derivative(a, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_log_1p_derivative(geom_tensor3dx h, geom_tensor3dx direction) { return geom_tensor3dx_log_1p_derivative(h, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_function(geom_eigen1fx e, geom_vector1fx values) { return geom_eigen1fx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sqrt(geom_sym1fx s) { return geom_sym1fx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_log(geom_sym1fx s) { return geom_sym1fx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_exp(geom_sym1fx s) { return geom_sym1fx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_pow(geom_sym1fx s, geom_realfx exponent) { return geom_sym1fx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_positive_part(geom_sym1fx s) { return geom_sym1fx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_function(geom_eigen2fx e, geom_vector2fx values) { return geom_eigen2fx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sqrt(geom_sym2fx s) { return geom_sym2fx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_log(geom_sym2fx s) { return geom_sym2fx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_exp(geom_sym2fx s) { return geom_sym2fx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_pow(geom_sym2fx s, geom_realfx exponent) { return geom_sym2fx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_positive_part(geom_sym2fx s) { return geom_sym2fx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_function(geom_eigen3fx e, geom_vector3fx values) { return geom_eigen3fx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sqrt(geom_sym3fx s) { return geom_sym3fx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_log(geom_sym3fx s) { return geom_sym3fx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_exp(geom_sym3fx s) { return geom_sym3fx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_pow(geom_sym3fx s, geom_realfx exponent) { return geom_sym3fx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_positive_part(geom_sym3fx s) { return geom_sym3fx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_function(geom_eigen1dx e, geom_vector1dx values) { return geom_eigen1dx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sqrt(geom_sym1dx s) { return geom_sym1dx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_log(geom_sym1dx s) { return geom_sym1dx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_exp(geom_sym1dx s) { return geom_sym1dx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_pow(geom_sym1dx s, geom_realdx exponent) { return geom_sym1dx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_positive_part(geom_sym1dx s) { return geom_sym1dx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_function(geom_eigen2dx e, geom_vector2dx values) { return geom_eigen2dx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sqrt(geom_sym2dx s) { return geom_sym2dx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_log(geom_sym2dx s) { return geom_sym2dx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_exp(geom_sym2dx s) { return geom_sym2dx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_pow(geom_sym2dx s, geom_realdx exponent) { return geom_sym2dx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_positive_part(geom_sym2dx s) { return geom_sym2dx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_function(geom_eigen3dx e, geom_vector3dx values) { return geom_eigen3dx_function(e, values); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sqrt(geom_sym3dx s) { return geom_sym3dx_sqrt(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_log(geom_sym3dx s) { return geom_sym3dx_log(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_exp(geom_sym3dx s) { return geom_sym3dx_exp(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_pow(geom_sym3dx s, geom_realdx exponent) { return geom_sym3dx_pow(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_positive_part(geom_sym3dx s) { return geom_sym3dx_positive_part(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_function_derivative(geom_eigen1fx e, geom_sym1fx differences, geom_sym1fx direction) { return geom_eigen1fx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_function_tangent(geom_eigen1fx e, geom_sym1fx differences) { return geom_eigen1fx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_sqrt_derivative(geom_sym1fx s, geom_sym1fx direction) { return geom_sym1fx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_sqrt_tangent(geom_sym1fx s) { return geom_sym1fx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_log_derivative(geom_sym1fx s, geom_sym1fx direction) { return geom_sym1fx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_log_tangent(geom_sym1fx s) { return geom_sym1fx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_exp_derivative(geom_sym1fx s, geom_sym1fx direction) { return geom_sym1fx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_exp_tangent(geom_sym1fx s) { return geom_sym1fx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_pow_derivative(geom_sym1fx s, geom_realfx exponent, geom_sym1fx direction) { return geom_sym1fx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_pow_tangent(geom_sym1fx s, geom_realfx exponent) { return geom_sym1fx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_positive_part_derivative(geom_sym1fx s, geom_sym1fx direction) { return geom_sym1fx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_positive_part_tangent(geom_sym1fx s) { return geom_sym1fx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_function_derivative(geom_eigen2fx e, geom_sym2fx differences, geom_sym2fx direction) { return geom_eigen2fx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_function_tangent(geom_eigen2fx e, geom_sym2fx differences) { return geom_eigen2fx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_sqrt_derivative(geom_sym2fx s, geom_sym2fx direction) { return geom_sym2fx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_sqrt_tangent(geom_sym2fx s) { return geom_sym2fx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_log_derivative(geom_sym2fx s, geom_sym2fx direction) { return geom_sym2fx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_log_tangent(geom_sym2fx s) { return geom_sym2fx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_exp_derivative(geom_sym2fx s, geom_sym2fx direction) { return geom_sym2fx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_exp_tangent(geom_sym2fx s) { return geom_sym2fx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_pow_derivative(geom_sym2fx s, geom_realfx exponent, geom_sym2fx direction) { return geom_sym2fx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_pow_tangent(geom_sym2fx s, geom_realfx exponent) { return geom_sym2fx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_positive_part_derivative(geom_sym2fx s, geom_sym2fx direction) { return geom_sym2fx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_positive_part_tangent(geom_sym2fx s) { return geom_sym2fx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_function_derivative(geom_eigen3fx e, geom_sym3fx differences, geom_sym3fx direction) { return geom_eigen3fx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_function_tangent(geom_eigen3fx e, geom_sym3fx differences) { return geom_eigen3fx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_sqrt_derivative(geom_sym3fx s, geom_sym3fx direction) { return geom_sym3fx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_sqrt_tangent(geom_sym3fx s) { return geom_sym3fx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_log_derivative(geom_sym3fx s, geom_sym3fx direction) { return geom_sym3fx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_log_tangent(geom_sym3fx s) { return geom_sym3fx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_exp_derivative(geom_sym3fx s, geom_sym3fx direction) { return geom_sym3fx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_exp_tangent(geom_sym3fx s) { return geom_sym3fx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_pow_derivative(geom_sym3fx s, geom_realfx exponent, geom_sym3fx direction) { return geom_sym3fx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_pow_tangent(geom_sym3fx s, geom_realfx exponent) { return geom_sym3fx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_positive_part_derivative(geom_sym3fx s, geom_sym3fx direction) { return geom_sym3fx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_positive_part_tangent(geom_sym3fx s) { return geom_sym3fx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_function_derivative(geom_eigen1dx e, geom_sym1dx differences, geom_sym1dx direction) { return geom_eigen1dx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_function_tangent(geom_eigen1dx e, geom_sym1dx differences) { return geom_eigen1dx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_sqrt_derivative(geom_sym1dx s, geom_sym1dx direction) { return geom_sym1dx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_sqrt_tangent(geom_sym1dx s) { return geom_sym1dx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_log_derivative(geom_sym1dx s, geom_sym1dx direction) { return geom_sym1dx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_log_tangent(geom_sym1dx s) { return geom_sym1dx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_exp_derivative(geom_sym1dx s, geom_sym1dx direction) { return geom_sym1dx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_exp_tangent(geom_sym1dx s) { return geom_sym1dx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_pow_derivative(geom_sym1dx s, geom_realdx exponent, geom_sym1dx direction) { return geom_sym1dx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_pow_tangent(geom_sym1dx s, geom_realdx exponent) { return geom_sym1dx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_positive_part_derivative(geom_sym1dx s, geom_sym1dx direction) { return geom_sym1dx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_positive_part_tangent(geom_sym1dx s) { return geom_sym1dx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_function_derivative(geom_eigen2dx e, geom_sym2dx differences, geom_sym2dx direction) { return geom_eigen2dx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_function_tangent(geom_eigen2dx e, geom_sym2dx differences) { return geom_eigen2dx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_sqrt_derivative(geom_sym2dx s, geom_sym2dx direction) { return geom_sym2dx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_sqrt_tangent(geom_sym2dx s) { return geom_sym2dx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_log_derivative(geom_sym2dx s, geom_sym2dx direction) { return geom_sym2dx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_log_tangent(geom_sym2dx s) { return geom_sym2dx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_exp_derivative(geom_sym2dx s, geom_sym2dx direction) { return geom_sym2dx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_exp_tangent(geom_sym2dx s) { return geom_sym2dx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_pow_derivative(geom_sym2dx s, geom_realdx exponent, geom_sym2dx direction) { return geom_sym2dx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_pow_tangent(geom_sym2dx s, geom_realdx exponent) { return geom_sym2dx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_positive_part_derivative(geom_sym2dx s, geom_sym2dx direction) { return geom_sym2dx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_positive_part_tangent(geom_sym2dx s) { return geom_sym2dx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_function_derivative(geom_eigen3dx e, geom_sym3dx differences, geom_sym3dx direction) { return geom_eigen3dx_function_derivative(e, differences, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_function_tangent(geom_eigen3dx e, geom_sym3dx differences) { return geom_eigen3dx_function_tangent(e, differences); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_sqrt_derivative(geom_sym3dx s, geom_sym3dx direction) { return geom_sym3dx_sqrt_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_sqrt_tangent(geom_sym3dx s) { return geom_sym3dx_sqrt_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_log_derivative(geom_sym3dx s, geom_sym3dx direction) { return geom_sym3dx_log_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_log_tangent(geom_sym3dx s) { return geom_sym3dx_log_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_exp_derivative(geom_sym3dx s, geom_sym3dx direction) { return geom_sym3dx_exp_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_exp_tangent(geom_sym3dx s) { return geom_sym3dx_exp_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_pow_derivative(geom_sym3dx s, geom_realdx exponent, geom_sym3dx direction) { return geom_sym3dx_pow_derivative(s, exponent, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_pow_tangent(geom_sym3dx s, geom_realdx exponent) { return geom_sym3dx_pow_tangent(s, exponent); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_positive_part_derivative(geom_sym3dx s, geom_sym3dx direction) { return geom_sym3dx_positive_part_derivative(s, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_positive_part_tangent(geom_sym3dx s) { return geom_sym3dx_positive_part_tangent(s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_left_cauchy_green(geom_tensor1fx f) { return geom_tensor1fx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_right_cauchy_green(geom_tensor1fx f) { return geom_tensor1fx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_green_lagrange_strain_1p(geom_tensor1fx h) { return geom_tensor1fx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_hencky_strain_1p(geom_tensor1fx h) { return geom_tensor1fx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_cauchy_to_first_piola(geom_sym1fx stress, geom_tensor1fx f) { return geom_sym1fx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_first_piola_to_second_piola(geom_tensor1fx stress, geom_tensor1fx f) { return geom_tensor1fx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_cauchy_to_second_piola(geom_sym1fx stress, geom_tensor1fx f) { return geom_sym1fx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_first_piola_to_cauchy(geom_tensor1fx stress, geom_tensor1fx f) { return geom_tensor1fx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1fx geom_second_piola_to_cauchy(geom_sym1fx stress, geom_tensor1fx f) { return geom_sym1fx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_second_piola_to_first_piola(geom_sym1fx stress, geom_tensor1fx f) { return geom_sym1fx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_corotated_stress_1p(geom_tensor1fx h, geom_realfx lambda, geom_realfx mu) { return geom_tensor1fx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_left_cauchy_green(geom_tensor2fx f) { return geom_tensor2fx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_right_cauchy_green(geom_tensor2fx f) { return geom_tensor2fx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_green_lagrange_strain_1p(geom_tensor2fx h) { return geom_tensor2fx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_hencky_strain_1p(geom_tensor2fx h) { return geom_tensor2fx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_cauchy_to_first_piola(geom_sym2fx stress, geom_tensor2fx f) { return geom_sym2fx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_first_piola_to_second_piola(geom_tensor2fx stress, geom_tensor2fx f) { return geom_tensor2fx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_cauchy_to_second_piola(geom_sym2fx stress, geom_tensor2fx f) { return geom_sym2fx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_first_piola_to_cauchy(geom_tensor2fx stress, geom_tensor2fx f) { return geom_tensor2fx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2fx geom_second_piola_to_cauchy(geom_sym2fx stress, geom_tensor2fx f) { return geom_sym2fx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_second_piola_to_first_piola(geom_sym2fx stress, geom_tensor2fx f) { return geom_sym2fx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_corotated_stress_1p(geom_tensor2fx h, geom_realfx lambda, geom_realfx mu) { return geom_tensor2fx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_left_cauchy_green(geom_tensor3fx f) { return geom_tensor3fx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_right_cauchy_green(geom_tensor3fx f) { return geom_tensor3fx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_green_lagrange_strain_1p(geom_tensor3fx h) { return geom_tensor3fx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_hencky_strain_1p(geom_tensor3fx h) { return geom_tensor3fx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_cauchy_to_first_piola(geom_sym3fx stress, geom_tensor3fx f) { return geom_sym3fx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_first_piola_to_second_piola(geom_tensor3fx stress, geom_tensor3fx f) { return geom_tensor3fx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_cauchy_to_second_piola(geom_sym3fx stress, geom_tensor3fx f) { return geom_sym3fx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_first_piola_to_cauchy(geom_tensor3fx stress, geom_tensor3fx f) { return geom_tensor3fx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3fx geom_second_piola_to_cauchy(geom_sym3fx stress, geom_tensor3fx f) { return geom_sym3fx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_second_piola_to_first_piola(geom_sym3fx stress, geom_tensor3fx f) { return geom_sym3fx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_corotated_stress_1p(geom_tensor3fx h, geom_realfx lambda, geom_realfx mu) { return geom_tensor3fx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_left_cauchy_green(geom_tensor1dx f) { return geom_tensor1dx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_right_cauchy_green(geom_tensor1dx f) { return geom_tensor1dx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_green_lagrange_strain_1p(geom_tensor1dx h) { return geom_tensor1dx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_hencky_strain_1p(geom_tensor1dx h) { return geom_tensor1dx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_cauchy_to_first_piola(geom_sym1dx stress, geom_tensor1dx f) { return geom_sym1dx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_first_piola_to_second_piola(geom_tensor1dx stress, geom_tensor1dx f) { return geom_tensor1dx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_cauchy_to_second_piola(geom_sym1dx stress, geom_tensor1dx f) { return geom_sym1dx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_first_piola_to_cauchy(geom_tensor1dx stress, geom_tensor1dx f) { return geom_tensor1dx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym1dx geom_second_piola_to_cauchy(geom_sym1dx stress, geom_tensor1dx f) { return geom_sym1dx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_second_piola_to_first_piola(geom_sym1dx stress, geom_tensor1dx f) { return geom_sym1dx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_corotated_stress_1p(geom_tensor1dx h, geom_realdx lambda, geom_realdx mu) { return geom_tensor1dx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_left_cauchy_green(geom_tensor2dx f) { return geom_tensor2dx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_right_cauchy_green(geom_tensor2dx f) { return geom_tensor2dx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_green_lagrange_strain_1p(geom_tensor2dx h) { return geom_tensor2dx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_hencky_strain_1p(geom_tensor2dx h) { return geom_tensor2dx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_cauchy_to_first_piola(geom_sym2dx stress, geom_tensor2dx f) { return geom_sym2dx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_first_piola_to_second_piola(geom_tensor2dx stress, geom_tensor2dx f) { return geom_tensor2dx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_cauchy_to_second_piola(geom_sym2dx stress, geom_tensor2dx f) { return geom_sym2dx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_first_piola_to_cauchy(geom_tensor2dx stress, geom_tensor2dx f) { return geom_tensor2dx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym2dx geom_second_piola_to_cauchy(geom_sym2dx stress, geom_tensor2dx f) { return geom_sym2dx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_second_piola_to_first_piola(geom_sym2dx stress, geom_tensor2dx f) { return geom_sym2dx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_corotated_stress_1p(geom_tensor2dx h, geom_realdx lambda, geom_realdx mu) { return geom_tensor2dx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_left_cauchy_green(geom_tensor3dx f) { return geom_tensor3dx_left_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_right_cauchy_green(geom_tensor3dx f) { return geom_tensor3dx_right_cauchy_green(f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_green_lagrange_strain_1p(geom_tensor3dx h) { return geom_tensor3dx_green_lagrange_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_hencky_strain_1p(geom_tensor3dx h) { return geom_tensor3dx_hencky_strain_1p(h); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_cauchy_to_first_piola(geom_sym3dx stress, geom_tensor3dx f) { return geom_sym3dx_cauchy_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_first_piola_to_second_piola(geom_tensor3dx stress, geom_tensor3dx f) { return geom_tensor3dx_first_piola_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_cauchy_to_second_piola(geom_sym3dx stress, geom_tensor3dx f) { return geom_sym3dx_cauchy_to_second_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_first_piola_to_cauchy(geom_tensor3dx stress, geom_tensor3dx f) { return geom_tensor3dx_first_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_sym3dx geom_second_piola_to_cauchy(geom_sym3dx stress, geom_tensor3dx f) { return geom_sym3dx_second_piola_to_cauchy(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_second_piola_to_first_piola(geom_sym3dx stress, geom_tensor3dx f) { return geom_sym3dx_second_piola_to_first_piola(stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_corotated_stress_1p(geom_tensor3dx h, geom_realdx lambda, geom_realdx mu) { return geom_tensor3dx_corotated_stress_1p(h, lambda, mu); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1fx geom_merge(geom_moments1fx a, geom_moments1fx b) { return geom_moments1fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1fx geom_extend(geom_moments1fx moments, geom_point1fx p) { return geom_moments1fx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2fx geom_merge(geom_moments2fx a, geom_moments2fx b) { return geom_moments2fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2fx geom_extend(geom_moments2fx moments, geom_point2fx p) { return geom_moments2fx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3fx geom_merge(geom_moments3fx a, geom_moments3fx b) { return geom_moments3fx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3fx geom_extend(geom_moments3fx moments, geom_point3fx p) { return geom_moments3fx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1dx geom_merge(geom_moments1dx a, geom_moments1dx b) { return geom_moments1dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments1dx geom_extend(geom_moments1dx moments, geom_point1dx p) { return geom_moments1dx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2dx geom_merge(geom_moments2dx a, geom_moments2dx b) { return geom_moments2dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments2dx geom_extend(geom_moments2dx moments, geom_point2dx p) { return geom_moments2dx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3dx geom_merge(geom_moments3dx a, geom_moments3dx b) { return geom_moments3dx_merge(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_moments3dx geom_extend(geom_moments3dx moments, geom_point3dx p) { return geom_moments3dx_extend(moments, p); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_ray1fx a, geom_ray1fx b) { return geom_ray1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1fx geom_ray_make(geom_point1fx origin, geom_vector1fx direction) { return geom_ray1fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1fx geom_at(geom_ray1fx ray, geom_realfx t) { return geom_ray1fx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1fx geom_hit_box(geom_ray1fx ray, geom_box1fx box) { return geom_ray1fx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_ray2fx a, geom_ray2fx b) { return geom_ray2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2fx geom_ray_make(geom_point2fx origin, geom_vector2fx direction) { return geom_ray2fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2fx geom_at(geom_ray2fx ray, geom_realfx t) { return geom_ray2fx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx geom_hit_box(geom_ray2fx ray, geom_box2fx box) { return geom_ray2fx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2fx geom_hit_sphere(geom_ray2fx ray, geom_point2fx centre, geom_realfx radius) { return geom_ray2fx_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_ray3fx a, geom_ray3fx b) { return geom_ray3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3fx geom_ray_make(geom_point3fx origin, geom_vector3fx direction) { return geom_ray3fx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3fx geom_at(geom_ray3fx ray, geom_realfx t) { return geom_ray3fx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx geom_hit_box(geom_ray3fx ray, geom_box3fx box) { return geom_ray3fx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3fx geom_hit_triangle(geom_ray3fx ray, geom_triangle3fx triangle) { return geom_ray3fx_hit_triangle(ray, triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3fx geom_hit_sphere(geom_ray3fx ray, geom_point3fx centre, geom_realfx radius) { return geom_ray3fx_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_ray1dx a, geom_ray1dx b) { return geom_ray1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray1dx geom_ray_make(geom_point1dx origin, geom_vector1dx direction) { return geom_ray1dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point1dx geom_at(geom_ray1dx ray, geom_realdx t) { return geom_ray1dx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage1dx geom_hit_box(geom_ray1dx ray, geom_box1dx box) { return geom_ray1dx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_ray2dx a, geom_ray2dx b) { return geom_ray2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray2dx geom_ray_make(geom_point2dx origin, geom_vector2dx direction) { return geom_ray2dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point2dx geom_at(geom_ray2dx ray, geom_realdx t) { return geom_ray2dx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx geom_hit_box(geom_ray2dx ray, geom_box2dx box) { return geom_ray2dx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage2dx geom_hit_sphere(geom_ray2dx ray, geom_point2dx centre, geom_realdx radius) { return geom_ray2dx_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_ray3dx a, geom_ray3dx b) { return geom_ray3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_ray3dx geom_ray_make(geom_point3dx origin, geom_vector3dx direction) { return geom_ray3dx_make(origin, direction); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_point3dx geom_at(geom_ray3dx ray, geom_realdx t) { return geom_ray3dx_at(ray, t); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx geom_hit_box(geom_ray3dx ray, geom_box3dx box) { return geom_ray3dx_hit_box(ray, box); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_hit3dx geom_hit_triangle(geom_ray3dx ray, geom_triangle3dx triangle) { return geom_ray3dx_hit_triangle(ray, triangle); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_passage3dx geom_hit_sphere(geom_ray3dx ray, geom_point3dx centre, geom_realdx radius) { return geom_ray3dx_hit_sphere(ray, centre, radius); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_add(geom_tensormap1fx a, geom_tensormap1fx b) { return geom_tensormap1fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_sub(geom_tensormap1fx a, geom_tensormap1fx b) { return geom_tensormap1fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_negate(geom_tensormap1fx a) { return geom_tensormap1fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_scale(geom_tensormap1fx a, geom_realfx factor) { return geom_tensormap1fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_divide(geom_tensormap1fx a, geom_realfx divisor) { return geom_tensormap1fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensormap1fx a) { return geom_tensormap1fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensormap1fx a, geom_tensormap1fx b) { return geom_tensormap1fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap1fx a, geom_realfx *data, int64_t stride) { return geom_tensormap1fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensormap1fx a) { return geom_tensormap1fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_tensormap_product(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_tensormap_transposed_product(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_tensormap_outer(geom_tensor1fx a, geom_tensor1fx b) { return geom_tensormap1fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_apply(geom_tensormap1fx map, geom_tensor1fx x) { return geom_tensormap1fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_transpose(geom_tensormap1fx map) { return geom_tensormap1fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_multiply(geom_tensormap1fx a, geom_tensormap1fx b) { return geom_tensormap1fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_to_tensormap(geom_symmap1fx map) { return geom_symmap1fx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_symmetric_part(geom_tensormap1fx map) { return geom_tensormap1fx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_stiffness_block(geom_tensormap1fx map, geom_vector1fx row, geom_vector1fx column) { return geom_tensormap1fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_stiffness_block(geom_symmap1fx map, geom_vector1fx row, geom_vector1fx column) { return geom_symmap1fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_add(geom_tensormap2fx a, geom_tensormap2fx b) { return geom_tensormap2fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_sub(geom_tensormap2fx a, geom_tensormap2fx b) { return geom_tensormap2fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_negate(geom_tensormap2fx a) { return geom_tensormap2fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_scale(geom_tensormap2fx a, geom_realfx factor) { return geom_tensormap2fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_divide(geom_tensormap2fx a, geom_realfx divisor) { return geom_tensormap2fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensormap2fx a) { return geom_tensormap2fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensormap2fx a, geom_tensormap2fx b) { return geom_tensormap2fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap2fx a, geom_realfx *data, int64_t stride) { return geom_tensormap2fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensormap2fx a) { return geom_tensormap2fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_tensormap_product(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_tensormap_transposed_product(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_tensormap_outer(geom_tensor2fx a, geom_tensor2fx b) { return geom_tensormap2fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_apply(geom_tensormap2fx map, geom_tensor2fx x) { return geom_tensormap2fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_transpose(geom_tensormap2fx map) { return geom_tensormap2fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_multiply(geom_tensormap2fx a, geom_tensormap2fx b) { return geom_tensormap2fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_to_tensormap(geom_symmap2fx map) { return geom_symmap2fx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_symmetric_part(geom_tensormap2fx map) { return geom_tensormap2fx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_stiffness_block(geom_tensormap2fx map, geom_vector2fx row, geom_vector2fx column) { return geom_tensormap2fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_stiffness_block(geom_symmap2fx map, geom_vector2fx row, geom_vector2fx column) { return geom_symmap2fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_add(geom_tensormap3fx a, geom_tensormap3fx b) { return geom_tensormap3fx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_sub(geom_tensormap3fx a, geom_tensormap3fx b) { return geom_tensormap3fx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_negate(geom_tensormap3fx a) { return geom_tensormap3fx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_scale(geom_tensormap3fx a, geom_realfx factor) { return geom_tensormap3fx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_divide(geom_tensormap3fx a, geom_realfx divisor) { return geom_tensormap3fx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_square(geom_tensormap3fx a) { return geom_tensormap3fx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskfx geom_equal(geom_tensormap3fx a, geom_tensormap3fx b) { return geom_tensormap3fx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap3fx a, geom_realfx *data, int64_t stride) { return geom_tensormap3fx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_norm(geom_tensormap3fx a) { return geom_tensormap3fx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_tensormap_product(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_tensormap_transposed_product(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_tensormap_outer(geom_tensor3fx a, geom_tensor3fx b) { return geom_tensormap3fx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_apply(geom_tensormap3fx map, geom_tensor3fx x) { return geom_tensormap3fx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_transpose(geom_tensormap3fx map) { return geom_tensormap3fx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_multiply(geom_tensormap3fx a, geom_tensormap3fx b) { return geom_tensormap3fx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_to_tensormap(geom_symmap3fx map) { return geom_symmap3fx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_symmetric_part(geom_tensormap3fx map) { return geom_tensormap3fx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_stiffness_block(geom_tensormap3fx map, geom_vector3fx row, geom_vector3fx column) { return geom_tensormap3fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_stiffness_block(geom_symmap3fx map, geom_vector3fx row, geom_vector3fx column) { return geom_symmap3fx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_add(geom_tensormap1dx a, geom_tensormap1dx b) { return geom_tensormap1dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_sub(geom_tensormap1dx a, geom_tensormap1dx b) { return geom_tensormap1dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_negate(geom_tensormap1dx a) { return geom_tensormap1dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_scale(geom_tensormap1dx a, geom_realdx factor) { return geom_tensormap1dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_divide(geom_tensormap1dx a, geom_realdx divisor) { return geom_tensormap1dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensormap1dx a) { return geom_tensormap1dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensormap1dx a, geom_tensormap1dx b) { return geom_tensormap1dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap1dx a, geom_realdx *data, int64_t stride) { return geom_tensormap1dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensormap1dx a) { return geom_tensormap1dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_tensormap_product(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_tensormap_transposed_product(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_tensormap_outer(geom_tensor1dx a, geom_tensor1dx b) { return geom_tensormap1dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_apply(geom_tensormap1dx map, geom_tensor1dx x) { return geom_tensormap1dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_transpose(geom_tensormap1dx map) { return geom_tensormap1dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_multiply(geom_tensormap1dx a, geom_tensormap1dx b) { return geom_tensormap1dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_to_tensormap(geom_symmap1dx map) { return geom_symmap1dx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_symmetric_part(geom_tensormap1dx map) { return geom_tensormap1dx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_stiffness_block(geom_tensormap1dx map, geom_vector1dx row, geom_vector1dx column) { return geom_tensormap1dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_stiffness_block(geom_symmap1dx map, geom_vector1dx row, geom_vector1dx column) { return geom_symmap1dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_add(geom_tensormap2dx a, geom_tensormap2dx b) { return geom_tensormap2dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_sub(geom_tensormap2dx a, geom_tensormap2dx b) { return geom_tensormap2dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_negate(geom_tensormap2dx a) { return geom_tensormap2dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_scale(geom_tensormap2dx a, geom_realdx factor) { return geom_tensormap2dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_divide(geom_tensormap2dx a, geom_realdx divisor) { return geom_tensormap2dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensormap2dx a) { return geom_tensormap2dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensormap2dx a, geom_tensormap2dx b) { return geom_tensormap2dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap2dx a, geom_realdx *data, int64_t stride) { return geom_tensormap2dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensormap2dx a) { return geom_tensormap2dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_tensormap_product(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_tensormap_transposed_product(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_tensormap_outer(geom_tensor2dx a, geom_tensor2dx b) { return geom_tensormap2dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_apply(geom_tensormap2dx map, geom_tensor2dx x) { return geom_tensormap2dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_transpose(geom_tensormap2dx map) { return geom_tensormap2dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_multiply(geom_tensormap2dx a, geom_tensormap2dx b) { return geom_tensormap2dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_to_tensormap(geom_symmap2dx map) { return geom_symmap2dx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_symmetric_part(geom_tensormap2dx map) { return geom_tensormap2dx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_stiffness_block(geom_tensormap2dx map, geom_vector2dx row, geom_vector2dx column) { return geom_tensormap2dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_stiffness_block(geom_symmap2dx map, geom_vector2dx row, geom_vector2dx column) { return geom_symmap2dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_add(geom_tensormap3dx a, geom_tensormap3dx b) { return geom_tensormap3dx_add(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_sub(geom_tensormap3dx a, geom_tensormap3dx b) { return geom_tensormap3dx_sub(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_negate(geom_tensormap3dx a) { return geom_tensormap3dx_negate(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_scale(geom_tensormap3dx a, geom_realdx factor) { return geom_tensormap3dx_scale(a, factor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_divide(geom_tensormap3dx a, geom_realdx divisor) { return geom_tensormap3dx_divide(a, divisor); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_square(geom_tensormap3dx a) { return geom_tensormap3dx_square(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_maskdx geom_equal(geom_tensormap3dx a, geom_tensormap3dx b) { return geom_tensormap3dx_equal(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_store(geom_tensormap3dx a, geom_realdx *data, int64_t stride) { return geom_tensormap3dx_store(a, data, stride); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_norm(geom_tensormap3dx a) { return geom_tensormap3dx_norm(a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_tensormap_product(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_tensormap_transposed_product(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_transposed_product(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_tensormap_outer(geom_tensor3dx a, geom_tensor3dx b) { return geom_tensormap3dx_outer(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_apply(geom_tensormap3dx map, geom_tensor3dx x) { return geom_tensormap3dx_apply(map, x); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_transpose(geom_tensormap3dx map) { return geom_tensormap3dx_transpose(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_multiply(geom_tensormap3dx a, geom_tensormap3dx b) { return geom_tensormap3dx_multiply(a, b); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_to_tensormap(geom_symmap3dx map) { return geom_symmap3dx_to_tensormap(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_symmetric_part(geom_tensormap3dx map) { return geom_tensormap3dx_symmetric_part(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_stiffness_block(geom_tensormap3dx map, geom_vector3dx row, geom_vector3dx column) { return geom_tensormap3dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_stiffness_block(geom_symmap3dx map, geom_vector3dx row, geom_vector3dx column) { return geom_symmap3dx_stiffness_block(map, row, column); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_material_to_spatial(geom_symmap1fx tangent, geom_tensor1fx f) { return geom_symmap1fx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_spatial_to_material(geom_symmap1fx tangent, geom_tensor1fx f) { return geom_symmap1fx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1fx geom_material_to_first_piola(geom_symmap1fx tangent, geom_sym1fx stress, geom_tensor1fx f) { return geom_symmap1fx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_first_piola_to_material(geom_tensormap1fx tangent, geom_sym1fx stress, geom_tensor1fx f) { return geom_tensormap1fx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_spatial_to_jaumann(geom_symmap1fx tangent, geom_sym1fx stress) { return geom_symmap1fx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1fx geom_jaumann_to_spatial(geom_symmap1fx tangent, geom_sym1fx stress) { return geom_symmap1fx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_material_to_spatial(geom_symmap2fx tangent, geom_tensor2fx f) { return geom_symmap2fx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_spatial_to_material(geom_symmap2fx tangent, geom_tensor2fx f) { return geom_symmap2fx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_material_to_first_piola(geom_symmap2fx tangent, geom_sym2fx stress, geom_tensor2fx f) { return geom_symmap2fx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_first_piola_to_material(geom_tensormap2fx tangent, geom_sym2fx stress, geom_tensor2fx f) { return geom_tensormap2fx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_spatial_to_jaumann(geom_symmap2fx tangent, geom_sym2fx stress) { return geom_symmap2fx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_jaumann_to_spatial(geom_symmap2fx tangent, geom_sym2fx stress) { return geom_symmap2fx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_material_to_spatial(geom_symmap3fx tangent, geom_tensor3fx f) { return geom_symmap3fx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_spatial_to_material(geom_symmap3fx tangent, geom_tensor3fx f) { return geom_symmap3fx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3fx geom_material_to_first_piola(geom_symmap3fx tangent, geom_sym3fx stress, geom_tensor3fx f) { return geom_symmap3fx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_first_piola_to_material(geom_tensormap3fx tangent, geom_sym3fx stress, geom_tensor3fx f) { return geom_tensormap3fx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_spatial_to_jaumann(geom_symmap3fx tangent, geom_sym3fx stress) { return geom_symmap3fx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3fx geom_jaumann_to_spatial(geom_symmap3fx tangent, geom_sym3fx stress) { return geom_symmap3fx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_material_to_spatial(geom_symmap1dx tangent, geom_tensor1dx f) { return geom_symmap1dx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_spatial_to_material(geom_symmap1dx tangent, geom_tensor1dx f) { return geom_symmap1dx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap1dx geom_material_to_first_piola(geom_symmap1dx tangent, geom_sym1dx stress, geom_tensor1dx f) { return geom_symmap1dx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_first_piola_to_material(geom_tensormap1dx tangent, geom_sym1dx stress, geom_tensor1dx f) { return geom_tensormap1dx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_spatial_to_jaumann(geom_symmap1dx tangent, geom_sym1dx stress) { return geom_symmap1dx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap1dx geom_jaumann_to_spatial(geom_symmap1dx tangent, geom_sym1dx stress) { return geom_symmap1dx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_material_to_spatial(geom_symmap2dx tangent, geom_tensor2dx f) { return geom_symmap2dx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_spatial_to_material(geom_symmap2dx tangent, geom_tensor2dx f) { return geom_symmap2dx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_material_to_first_piola(geom_symmap2dx tangent, geom_sym2dx stress, geom_tensor2dx f) { return geom_symmap2dx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_first_piola_to_material(geom_tensormap2dx tangent, geom_sym2dx stress, geom_tensor2dx f) { return geom_tensormap2dx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_spatial_to_jaumann(geom_symmap2dx tangent, geom_sym2dx stress) { return geom_symmap2dx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_jaumann_to_spatial(geom_symmap2dx tangent, geom_sym2dx stress) { return geom_symmap2dx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_material_to_spatial(geom_symmap3dx tangent, geom_tensor3dx f) { return geom_symmap3dx_material_to_spatial(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_spatial_to_material(geom_symmap3dx tangent, geom_tensor3dx f) { return geom_symmap3dx_spatial_to_material(tangent, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap3dx geom_material_to_first_piola(geom_symmap3dx tangent, geom_sym3dx stress, geom_tensor3dx f) { return geom_symmap3dx_material_to_first_piola(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_first_piola_to_material(geom_tensormap3dx tangent, geom_sym3dx stress, geom_tensor3dx f) { return geom_tensormap3dx_first_piola_to_material(tangent, stress, f); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_spatial_to_jaumann(geom_symmap3dx tangent, geom_sym3dx stress) { return geom_symmap3dx_spatial_to_jaumann(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap3dx geom_jaumann_to_spatial(geom_symmap3dx tangent, geom_sym3dx stress) { return geom_symmap3dx_jaumann_to_spatial(tangent, stress); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_plane_strain(geom_symmap3fx map) { return geom_symmap3fx_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2fx geom_plane_strain(geom_tensormap3fx map) { return geom_tensormap3fx_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2fx geom_plane_stress(geom_symmap3fx map) { return geom_symmap3fx_plane_stress(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_sym3fx s, geom_realfx *data, geom_shear shear) { return geom_sym3fx_to_packed_4(s, data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_symmap3fx map, geom_realfx *data, geom_notation notation) { return geom_symmap3fx_to_packed_4(map, data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_plane_strain(geom_symmap3dx map) { return geom_symmap3dx_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensormap2dx geom_plane_strain(geom_tensormap3dx map) { return geom_tensormap3dx_plane_strain(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_symmap2dx geom_plane_stress(geom_symmap3dx map) { return geom_symmap3dx_plane_stress(map); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_sym3dx s, geom_realdx *data, geom_shear shear) { return geom_sym3dx_to_packed_4(s, data, shear); }
GEOM_FORCE_INLINE GEOM_HOST_DEV void geom_to_packed_4(geom_symmap3dx map, geom_realdx *data, geom_notation notation) { return geom_symmap3dx_to_packed_4(map, data, notation); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_add(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_add(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sub(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_sub(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1fx geom_multiply(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor1fx a, geom_sym1fx s) { return geom_tensor1fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym1fx s, geom_tensor1fx a) { return geom_sym1fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_add(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_add(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sub(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_sub(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2fx geom_multiply(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor2fx a, geom_sym2fx s) { return geom_tensor2fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym2fx s, geom_tensor2fx a) { return geom_sym2fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_add(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_add(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sub(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_sub(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3fx geom_multiply(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_tensor3fx a, geom_sym3fx s) { return geom_tensor3fx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realfx geom_contract(geom_sym3fx s, geom_tensor3fx a) { return geom_sym3fx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_add(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_add(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sub(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_sub(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor1dx geom_multiply(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor1dx a, geom_sym1dx s) { return geom_tensor1dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym1dx s, geom_tensor1dx a) { return geom_sym1dx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_add(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_add(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sub(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_sub(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor2dx geom_multiply(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor2dx a, geom_sym2dx s) { return geom_tensor2dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym2dx s, geom_tensor2dx a) { return geom_sym2dx_contract_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_add(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_add_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_add(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_add_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sub(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_sub_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_sub(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_sub_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_multiply_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_tensor3dx geom_multiply(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_multiply_tensor(s, a); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_tensor3dx a, geom_sym3dx s) { return geom_tensor3dx_contract_sym(a, s); }
GEOM_FORCE_INLINE GEOM_HOST_DEV geom_realdx geom_contract(geom_sym3dx s, geom_tensor3dx a) { return geom_sym3dx_contract_tensor(s, a); }
