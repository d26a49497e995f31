/* A tensor with a sym, either way round. Their short names are those of two tensors. */

/** A + S. */
GEOM_PLAIN geom_tensorNT geom_tensorNT_add_sym(geom_tensorNT a, geom_symNT s)
{
    return geom_tensorNT_add(a, geom_symNT_to_tensor(s));
}

/** S + A. */
GEOM_PLAIN geom_tensorNT geom_symNT_add_tensor(geom_symNT s, geom_tensorNT a)
{
    return geom_tensorNT_add(geom_symNT_to_tensor(s), a);
}

/** A − S. */
GEOM_PLAIN geom_tensorNT geom_tensorNT_sub_sym(geom_tensorNT a, geom_symNT s)
{
    return geom_tensorNT_sub(a, geom_symNT_to_tensor(s));
}

/** S − A. */
GEOM_PLAIN geom_tensorNT geom_symNT_sub_tensor(geom_symNT s, geom_tensorNT a)
{
    return geom_tensorNT_sub(geom_symNT_to_tensor(s), a);
}

/** The product A S. */
GEOM_PLAIN geom_tensorNT geom_tensorNT_multiply_sym(geom_tensorNT a, geom_symNT s)
{
    return geom_tensorNT_multiply(a, geom_symNT_to_tensor(s));
}

/** The product S A. */
GEOM_PLAIN geom_tensorNT geom_symNT_multiply_tensor(geom_symNT s, geom_tensorNT a)
{
    return geom_tensorNT_multiply(geom_symNT_to_tensor(s), a);
}

/** The double contraction A : S. */
GEOM_PLAIN geom_real geom_tensorNT_contract_sym(geom_tensorNT a, geom_symNT s)
{
    return geom_tensorNT_contract(a, geom_symNT_to_tensor(s));
}

/** The double contraction S : A. */
GEOM_PLAIN geom_real geom_symNT_contract_tensor(geom_symNT s, geom_tensorNT a)
{
    return geom_tensorNT_contract(geom_symNT_to_tensor(s), a);
}
