/* libgeom.ufuncs: a generalized ufunc for each listed function. */
#include <Python.h>

#define NPY_NO_DEPRECATED_API NPY_1_22_API_VERSION
#define NPY_TARGET_VERSION NPY_1_22_API_VERSION
#include <numpy/ndarrayobject.h>
#include <numpy/ufuncobject.h>

#include "elementwise.h"

#include <geom/batch.h>

/* NumPy keeps pointers into this. */
typedef struct {
    void *forms[2];
    char types[2 * (MOST_OPERANDS + 1) * MOST_PARTS];
} ufunc_tables;

static int add_types(const layout *value, char *types)
{
    for (int k = 0; k < value->part_count; k++) {
        const char letter = value->parts[k].type;
        types[k] = (char)(letter == 'd' ? NPY_DOUBLE : letter == 'f' ? NPY_FLOAT : letter == 'i' ? NPY_INT : NPY_BOOL);
    }
    return value->part_count;
}

static PyObject *new_ufunc(const listed_ufunc *listed, ufunc_tables *tables)
{
    static PyUFuncGenericFunction loops[] = {libgeom_run, libgeom_run};
    int count = 0;
    for (int precision = 0; precision < 2; precision++) {
        const function *form = &listed->forms[precision];
        tables->forms[precision] = (void *)form;
        for (int k = 0; k < form->operand_count; k++)
            count += add_types(form->operands[k], tables->types + count);
        count += add_types(form->result, tables->types + count);
    }
    const int outputs = listed->forms[0].result->part_count;
    return PyUFunc_FromFuncAndDataAndSignature(loops, tables->forms, tables->types, 2, count / 2 - outputs, outputs,
                                               PyUFunc_None, listed->name, "See the function of libgeom that calls it.",
                                               0, listed->signature);
}

/* A loop can't raise an exception, so a wrong GEOM_SIMD or GEOM_NUM_THREADS is reported here. */
static int check_settings(void)
{
    geom_vector1d vector = {{1}};
    if (geom_batch_vector1d_normalize(NULL, 1, &vector, &vector) == GEOM_OK)
        return 0;
    PyErr_SetString(PyExc_ImportError, geom_last_error());
    return -1;
}

PyMODINIT_FUNC PyInit_ufuncs(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "libgeom.ufuncs", .m_size = -1,
                                     .m_doc =
                                         "The generalized ufuncs behind libgeom's functions, one for each dimension."};
    static ufunc_tables *tables;
    if (_import_array() < 0 || _import_umath() < 0 || check_settings() < 0)
        return NULL;
    if (tables == NULL && (tables = calloc(libgeom_ufunc_count, sizeof *tables)) == NULL)
        return PyErr_NoMemory();

    PyObject *module = PyModule_Create(&definition);
    for (size_t i = 0; module != NULL && i < libgeom_ufunc_count; i++) {
        PyObject *ufunc = new_ufunc(&libgeom_ufuncs[i], &tables[i]);
        if (ufunc == NULL || PyObject_SetAttrString(module, libgeom_ufuncs[i].name, ufunc) < 0)
            Py_CLEAR(module);
        Py_XDECREF(ufunc);
    }
    return module;
}
