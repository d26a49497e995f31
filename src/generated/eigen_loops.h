/* Written by `make api`. */
void GEOM_AT_THIS_LEVEL(geom_sym1fx_eigenvalues_detail_loop)(geom_run run)
{
    run = in_registers(run);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_sym1fx first;
        geom_packfx_read(&first, sizeof first, run.first, pack, run.traffic);
        const geom_vector1fx result = geom_sym1fx_eigenvalues(first);
        geom_packfx_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_sym2fx_eigenvalues_detail_loop)(geom_run run)
{
    run = in_registers(run);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_sym2fx first;
        geom_packfx_read(&first, sizeof first, run.first, pack, run.traffic);
        const geom_vector2fx result = geom_sym2fx_eigenvalues(first);
        geom_packfx_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_sym1dx_eigenvalues_detail_loop)(geom_run run)
{
    run = in_registers(run);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_sym1dx first;
        geom_packdx_read(&first, sizeof first, run.first, pack, run.traffic);
        const geom_vector1dx result = geom_sym1dx_eigenvalues(first);
        geom_packdx_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}

void GEOM_AT_THIS_LEVEL(geom_sym2dx_eigenvalues_detail_loop)(geom_run run)
{
    run = in_registers(run);
    for (size_t pack = 0; pack < run.packs; pack++) {
        geom_sym2dx first;
        geom_packdx_read(&first, sizeof first, run.first, pack, run.traffic);
        const geom_vector2dx result = geom_sym2dx_eigenvalues(first);
        geom_packdx_write(&result, sizeof result, run.output, pack, run.traffic);
    }
}
