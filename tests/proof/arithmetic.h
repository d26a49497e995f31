/* Facts about products and quotients, each of them proved. A prover finds these alone but not amid a function's other
 * facts, so each has a named premise, and is used wherever a contract says that name. */
#ifndef TESTS_PROOF_ARITHMETIC_H
#define TESTS_PROOF_ARITHMETIC_H

#include <stdint.h>

/*@
predicate fits(integer nx, integer ny, integer nz) = nx > 0 && ny > 0 && nz > 0 && nx * ny * nz <= INT64_MAX;

lemma factors_fit: \forall integer nx, ny, nz;
    fits(nx, ny, nz) ==> nx <= INT64_MAX && ny <= INT64_MAX && nz <= INT64_MAX && nx * ny <= INT64_MAX;

predicate is_run(integer run, integer runs, integer length) = 0 <= run < runs && length > 0;

lemma run_ends_inside: \forall integer run, runs, length;
    is_run(run, runs, length) ==> 0 <= run * length && run * length + length <= runs * length;

predicate is_place(integer x, integer y, integer z, integer nx, integer ny, integer nz) =
    0 <= x < nx && 0 <= y < ny && 0 <= z < nz;

lemma place_has_rows: \forall integer x, y, z, nx, ny, nz;
    is_place(x, y, z, nx, ny, nz) ==> is_run(z, nz, ny) && is_run(y + ny * z, ny * nz, nx);

predicate is_within(integer x, integer y, integer z, integer nx, integer ny, integer nz) =
    0 < x <= nx && 0 < y <= ny && 0 < z <= nz;

lemma smaller_volume: \forall integer x, y, z, nx, ny, nz;
    is_within(x, y, z, nx, ny, nz) ==> 0 < x * y <= x * y * z <= nx * ny * nz;

lemma smaller_fits: \forall integer x, y, z, nx, ny, nz;
    is_within(x, y, z, nx, ny, nz) && fits(nx, ny, nz) ==> fits(x, y, z);

logic integer joined(integer offset, integer length, integer run) = offset + length * run;

predicate is_in_runs(integer index, integer runs, integer length) = 0 <= index < runs * length && length > 0;

lemma quotient_is_run: \forall integer index, runs, length;
    is_in_runs(index, runs, length) ==>
    0 <= index / length < runs && 0 <= index % length < length &&
    joined(index % length, length, index / length) == index;

predicate is_index(integer index, integer nx, integer ny, integer nz) =
    is_in_runs(index, ny * nz, nx) && ny > 0;

lemma index_has_rows: \forall integer index, nx, ny, nz; is_index(index, nx, ny, nz) ==> is_in_runs(index / nx, nz, ny);

predicate is_product_test(integer a, integer b, integer limit) = a > 0 && b > 0 && limit >= 0;

lemma dividing_the_limit: \forall integer a, b, limit;
    is_product_test(a, b, limit) ==> 0 <= limit / b <= limit && (a <= limit / b <==> a * b <= limit);

predicate is_volume_test(integer nx, integer ny, integer nz, integer limit) = nx > 0 && ny > 0 && nz > 0 && limit >= 0;

lemma dividing_the_limit_twice: \forall integer nx, ny, nz, limit;
    is_volume_test(nx, ny, nz, limit) ==> is_product_test(nx * nz, ny, limit) && is_product_test(nx, nz, limit / ny);

logic integer across(integer size, integer tile) = size % tile == 0 ? size / tile : size / tile + 1;

lemma no_more_tiles_than_items: \forall integer size, tile; size > 0 && tile > 0 ==> 0 < across(size, tile) <= size;

predicate is_tiling(integer nx, integer ny, integer nz, integer tx, integer ty, integer tz) =
    fits(nx, ny, nz) && tx > 0 && ty > 0 && tz > 0;

lemma tiles_are_within: \forall integer nx, ny, nz, tx, ty, tz;
    is_tiling(nx, ny, nz, tx, ty, tz) ==> is_within(across(nx, tx), across(ny, ty), across(nz, tz), nx, ny, nz);
*/

#endif
