# Written by `make api`.
"""The C declarations, for ctypes."""

STRUCTS: dict[str, list[tuple[str, str, list[int]]]] = {
    "geom_point1f": [
        ("c", "float", [1]),
    ],
    "geom_tensor1f": [
        ("c", "float", [1, 1]),
    ],
    "geom_point2f": [
        ("c", "float", [2]),
    ],
    "geom_tensor2f": [
        ("c", "float", [2, 2]),
    ],
    "geom_point3f": [
        ("c", "float", [3]),
    ],
    "geom_tensor3f": [
        ("c", "float", [3, 3]),
    ],
    "geom_point1d": [
        ("c", "double", [1]),
    ],
    "geom_tensor1d": [
        ("c", "double", [1, 1]),
    ],
    "geom_point2d": [
        ("c", "double", [2]),
    ],
    "geom_tensor2d": [
        ("c", "double", [2, 2]),
    ],
    "geom_point3d": [
        ("c", "double", [3]),
    ],
    "geom_tensor3d": [
        ("c", "double", [3, 3]),
    ],
    "geom_box2f": [
        ("lower", "geom_point2f", []),
        ("upper", "geom_point2f", []),
    ],
    "geom_box3f": [
        ("lower", "geom_point3f", []),
        ("upper", "geom_point3f", []),
    ],
    "geom_box2d": [
        ("lower", "geom_point2d", []),
        ("upper", "geom_point2d", []),
    ],
    "geom_box3d": [
        ("lower", "geom_point3d", []),
        ("upper", "geom_point3d", []),
    ],
    "geom_limits": [
        ("group_items", "uint64_t", []),
        ("local_bytes", "size_t", []),
    ],
    "geom_field1f": [
        ("data", "void *", []),
        ("size", "int64_t", [1]),
        ("stride", "int64_t", [1]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [1]),
        ("border", "float", []),
        ("origin", "geom_point1f", []),
        ("world_to_index", "geom_tensor1f", []),
    ],
    "geom_field2f": [
        ("data", "void *", []),
        ("size", "int64_t", [2]),
        ("stride", "int64_t", [2]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [2]),
        ("border", "float", []),
        ("origin", "geom_point2f", []),
        ("world_to_index", "geom_tensor2f", []),
    ],
    "geom_field3f": [
        ("data", "void *", []),
        ("size", "int64_t", [3]),
        ("stride", "int64_t", [3]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [3]),
        ("border", "float", []),
        ("origin", "geom_point3f", []),
        ("world_to_index", "geom_tensor3f", []),
    ],
    "geom_field1d": [
        ("data", "void *", []),
        ("size", "int64_t", [1]),
        ("stride", "int64_t", [1]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [1]),
        ("border", "double", []),
        ("origin", "geom_point1d", []),
        ("world_to_index", "geom_tensor1d", []),
    ],
    "geom_field2d": [
        ("data", "void *", []),
        ("size", "int64_t", [2]),
        ("stride", "int64_t", [2]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [2]),
        ("border", "double", []),
        ("origin", "geom_point2d", []),
        ("world_to_index", "geom_tensor2d", []),
    ],
    "geom_field3d": [
        ("data", "void *", []),
        ("size", "int64_t", [3]),
        ("stride", "int64_t", [3]),
        ("components", "int64_t", []),
        ("component_stride", "int64_t", []),
        ("boundary", "geom_boundary", [3]),
        ("border", "double", []),
        ("origin", "geom_point3d", []),
        ("world_to_index", "geom_tensor3d", []),
    ],
    "geom_spline1f": [
        ("coefficients", "geom_field1f", []),
        ("margin", "int64_t", [1]),
    ],
    "geom_spline2f": [
        ("coefficients", "geom_field2f", []),
        ("margin", "int64_t", [2]),
    ],
    "geom_spline3f": [
        ("coefficients", "geom_field3f", []),
        ("margin", "int64_t", [3]),
    ],
    "geom_spline1d": [
        ("coefficients", "geom_field1d", []),
        ("margin", "int64_t", [1]),
    ],
    "geom_spline2d": [
        ("coefficients", "geom_field2d", []),
        ("margin", "int64_t", [2]),
    ],
    "geom_spline3d": [
        ("coefficients", "geom_field3d", []),
        ("margin", "int64_t", [3]),
    ],
    "geom_detail_tree": [
        ("nodes", "void *", []),
        ("planes", "void *", []),
        ("indices", "void *", []),
        ("stride", "size_t", []),
        ("level_ends", "int32_t", [10]),
    ],
    "geom_cloud2f": [
        ("count", "size_t", []),
        ("cell", "geom_box2f", []),
        ("is_periodic", "bool", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_boxes2f": [
        ("count", "size_t", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_cloud3f": [
        ("count", "size_t", []),
        ("cell", "geom_box3f", []),
        ("is_periodic", "bool", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_boxes3f": [
        ("count", "size_t", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_mesh3f": [
        ("count", "size_t", []),
        ("vertex_count", "size_t", []),
        ("open_edges", "size_t", []),
        ("detail", "geom_detail_tree", []),
        ("detail_rim", "void *", []),
    ],
    "geom_cloud2d": [
        ("count", "size_t", []),
        ("cell", "geom_box2d", []),
        ("is_periodic", "bool", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_boxes2d": [
        ("count", "size_t", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_cloud3d": [
        ("count", "size_t", []),
        ("cell", "geom_box3d", []),
        ("is_periodic", "bool", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_boxes3d": [
        ("count", "size_t", []),
        ("detail", "geom_detail_tree", []),
    ],
    "geom_mesh3d": [
        ("count", "size_t", []),
        ("vertex_count", "size_t", []),
        ("open_edges", "size_t", []),
        ("detail", "geom_detail_tree", []),
        ("detail_rim", "void *", []),
    ],
}

# The result's type, and then the parameters'.
FUNCTIONS = {
    "geom_version":
        ["int"],
    "geom_status_message":
        ["const char *", "geom_status"],
    "geom_last_error":
        ["const char *"],
    "geom_queue_create_cpu":
        ["geom_status", "int", "void *"],
    "geom_queue_create_cuda":
        ["geom_status", "int", "void *"],
    "geom_queue_wrap_cuda_stream":
        ["geom_status", "void *", "void *"],
    "geom_queue_cuda_stream":
        ["void *", "void *"],
    "geom_queue_name":
        ["const char *", "void *"],
    "geom_queue_device_limits":
        ["geom_status", "void *", "void *"],
    "geom_queue_set_limits":
        ["geom_status", "void *", "geom_limits"],
    "geom_queue_synchronize":
        ["geom_status", "void *"],
    "geom_queue_destroy":
        ["geom_status", "void *"],
    "geom_malloc":
        ["geom_status", "void *", "size_t", "void *"],
    "geom_malloc_shared":
        ["geom_status", "void *", "size_t", "void *"],
    "geom_malloc_host":
        ["geom_status", "void *", "size_t", "void *"],
    "geom_free":
        ["geom_status", "void *", "void *"],
    "geom_copy":
        ["geom_status", "void *", "void *", "void *", "size_t"],
    "geom_fill":
        ["geom_status", "void *", "void *", "unsigned char", "size_t"],
    "geom_queue_record":
        ["geom_status", "void *", "void *"],
    "geom_queue_wait_event":
        ["geom_status", "void *", "void *"],
    "geom_event_wait":
        ["geom_status", "void *"],
    "geom_event_query":
        ["geom_status", "void *", "void *"],
    "geom_event_elapsed":
        ["geom_status", "void *", "void *", "void *"],
    "geom_event_destroy":
        ["void", "void *"],
    "geom_field1f_validate":
        ["geom_status", "void *"],
    "geom_field2f_validate":
        ["geom_status", "void *"],
    "geom_field3f_validate":
        ["geom_status", "void *"],
    "geom_field1d_validate":
        ["geom_status", "void *"],
    "geom_field2d_validate":
        ["geom_status", "void *"],
    "geom_field3d_validate":
        ["geom_status", "void *"],
    "geom_spline1f_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline1f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_spline2f_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline2f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_spline3f_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline3f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_spline1d_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline1d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_spline2d_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline2d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_spline3d_create":
        ["geom_status", "void *", "void *", "void *"],
    "geom_spline3d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_simd_name":
        ["const char *"],
    "geom_batch_point1f_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1f_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1f_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1f_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1f_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point2f_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_normal":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_fit_plane":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2f_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point3f_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_normal":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_fit_plane":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3f_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point3f_rigid_fit_planes":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *", "void *"],
    "geom_batch_point1d_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1d_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1d_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1d_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point1d_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point2d_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_normal":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_fit_plane":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point2d_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point3d_bounds":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_centroid":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_covariance":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_moments":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_normal":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_fit_plane":
        ["geom_status", "void *", "size_t", "size_t", "void *", "size_t", "void *", "void *"],
    "geom_batch_point3d_rigid_fit":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_point3d_rigid_fit_planes":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *", "void *"],
    "geom_batch_field1f_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1f_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field1f_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field1f_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline1f_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1f_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_batch_field2f_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2f_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field2f_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field2f_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline2f_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2f_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_batch_field3f_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3f_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field3f_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field3f_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline3f_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3f_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3f_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3f_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3f_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_batch_field1d_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field1d_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field1d_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field1d_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline1d_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline1d_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_batch_field2d_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field2d_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field2d_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field2d_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline2d_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline2d_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_batch_field3d_sample":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_field3d_scatter":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field3d_scatter_components":
        ["geom_status", "void *", "size_t", "void *", "geom_filter", "void *", "void *", "void *"],
    "geom_batch_field3d_resample":
        ["geom_status", "void *", "void *", "geom_filter", "void *", "void *"],
    "geom_batch_spline3d_sample":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3d_sample_gradient":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3d_sample_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3d_sample_gradient_components":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_spline3d_resample":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_cloud2f_within":
        ["size_t", "void *", "geom_point2f", "float", "size_t", "void *"],
    "geom_cloud3f_within":
        ["size_t", "void *", "geom_point3f", "float", "size_t", "void *"],
    "geom_cloud2d_within":
        ["size_t", "void *", "geom_point2d", "double", "size_t", "void *"],
    "geom_cloud3d_within":
        ["size_t", "void *", "geom_point3d", "double", "size_t", "void *"],
    "geom_cloud2f_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_cloud2f_create_periodic":
        ["geom_status", "void *", "size_t", "void *", "geom_box2f", "void *"],
    "geom_cloud2f_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_cloud2f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_cloud2f_nearest":
        ["geom_status", "void *", "size_t", "void *", "void *", "size_t", "float", "void *", "void *"],
    "geom_batch_cloud2f_count_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "void *"],
    "geom_batch_cloud2f_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "void *", "void *"],
    "geom_boxes2f_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_boxes2f_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_boxes2f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_boxes2f_count_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_boxes2f_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_boxes2f_count_pairs":
        ["geom_status", "void *", "void *", "void *"],
    "geom_batch_boxes2f_pairs":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_cloud3f_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_cloud3f_create_periodic":
        ["geom_status", "void *", "size_t", "void *", "geom_box3f", "void *"],
    "geom_cloud3f_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_cloud3f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_cloud3f_nearest":
        ["geom_status", "void *", "size_t", "void *", "void *", "size_t", "float", "void *", "void *"],
    "geom_batch_cloud3f_count_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "void *"],
    "geom_batch_cloud3f_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "void *", "void *"],
    "geom_boxes3f_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_boxes3f_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_boxes3f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_boxes3f_count_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_boxes3f_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_boxes3f_count_pairs":
        ["geom_status", "void *", "void *", "void *"],
    "geom_batch_boxes3f_pairs":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_mesh3f_create":
        ["geom_status", "void *", "size_t", "size_t", "void *", "void *", "void *"],
    "geom_mesh3f_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_mesh3f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_mesh3f_closest_point":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "void *", "void *"],
    "geom_batch_mesh3f_first_hit":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "float", "void *", "void *"],
    "geom_batch_mesh3f_any_hit":
        ["geom_status", "void *", "size_t", "void *", "void *", "float", "float", "void *"],
    "geom_batch_mesh3f_winding_number":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_mesh3f_signed_distance":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_mesh3f_distance_field":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_cloud2d_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_cloud2d_create_periodic":
        ["geom_status", "void *", "size_t", "void *", "geom_box2d", "void *"],
    "geom_cloud2d_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_cloud2d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_cloud2d_nearest":
        ["geom_status", "void *", "size_t", "void *", "void *", "size_t", "double", "void *", "void *"],
    "geom_batch_cloud2d_count_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "void *"],
    "geom_batch_cloud2d_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "void *", "void *"],
    "geom_boxes2d_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_boxes2d_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_boxes2d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_boxes2d_count_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_boxes2d_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_boxes2d_count_pairs":
        ["geom_status", "void *", "void *", "void *"],
    "geom_batch_boxes2d_pairs":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_cloud3d_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_cloud3d_create_periodic":
        ["geom_status", "void *", "size_t", "void *", "geom_box3d", "void *"],
    "geom_cloud3d_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_cloud3d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_cloud3d_nearest":
        ["geom_status", "void *", "size_t", "void *", "void *", "size_t", "double", "void *", "void *"],
    "geom_batch_cloud3d_count_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "void *"],
    "geom_batch_cloud3d_within":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "void *", "void *"],
    "geom_boxes3d_create":
        ["geom_status", "void *", "size_t", "void *", "void *"],
    "geom_boxes3d_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_boxes3d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_boxes3d_count_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_boxes3d_overlaps":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *", "void *"],
    "geom_batch_boxes3d_count_pairs":
        ["geom_status", "void *", "void *", "void *"],
    "geom_batch_boxes3d_pairs":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_mesh3d_create":
        ["geom_status", "void *", "size_t", "size_t", "void *", "void *", "void *"],
    "geom_mesh3d_refit":
        ["geom_status", "void *", "void *", "void *"],
    "geom_mesh3d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_batch_mesh3d_closest_point":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "void *", "void *"],
    "geom_batch_mesh3d_first_hit":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "double", "void *", "void *"],
    "geom_batch_mesh3d_any_hit":
        ["geom_status", "void *", "size_t", "void *", "void *", "double", "double", "void *"],
    "geom_batch_mesh3d_winding_number":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_mesh3d_signed_distance":
        ["geom_status", "void *", "size_t", "void *", "void *", "void *"],
    "geom_batch_mesh3d_distance_field":
        ["geom_status", "void *", "void *", "void *", "void *"],
    "geom_texture1f_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture1f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_texture2f_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture2f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_texture3f_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture3f_destroy":
        ["geom_status", "void *", "void *"],
    "geom_texture1d_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture1d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_texture2d_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture2d_destroy":
        ["geom_status", "void *", "void *"],
    "geom_texture3d_create":
        ["geom_status", "void *", "void *", "geom_texture_way", "void *"],
    "geom_texture3d_destroy":
        ["geom_status", "void *", "void *"],
}

CONSTANTS = {
    "GEOM_ORDER_ABAQUS": 0,
    "GEOM_ORDER_VOIGT": 1,
    "GEOM_ORDER_VTK": 2,
    "GEOM_ORDER_UPPER_ROWS": 3,
    "GEOM_ORDER_LOWER_ROWS": 4,
    "GEOM_SHEAR_TENSOR": 0,
    "GEOM_SHEAR_ENGINEERING": 1,
    "GEOM_SHEAR_MANDEL": 2,
    "GEOM_NOTATION_VOIGT_STIFFNESS": 0,
    "GEOM_NOTATION_VOIGT_COMPLIANCE": 1,
    "GEOM_NOTATION_MANDEL": 2,
    "GEOM_MOST_UNKNOWNS": 32,
    "GEOM_PIVOTS_PER_ROW": 4,
    "GEOM_OK": 0,
    "GEOM_ERROR_ARGUMENT": 1,
    "GEOM_ERROR_LIMIT": 2,
    "GEOM_ERROR_MEMORY": 3,
    "GEOM_ERROR_NO_DEVICE": 4,
    "GEOM_ERROR_DEVICE": 5,
    "GEOM_ERROR_SYSTEM": 6,
    "GEOM_ERROR_CONTRACT": 7,
    "GEOM_BOUNDARY_CLAMP": 0,
    "GEOM_BOUNDARY_BORDER": 1,
    "GEOM_BOUNDARY_WRAP": 2,
    "GEOM_BOUNDARY_MIRROR": 3,
    "GEOM_BOUNDARY_MIRROR_NODE": 4,
    "GEOM_FILTER_NEAREST": 0,
    "GEOM_FILTER_LINEAR": 1,
    "GEOM_FILTER_QUADRATIC": 2,
    "GEOM_FILTER_CUBIC": 3,
    "GEOM_EULER_XYZ": 0,
    "GEOM_EULER_YZX": 1,
    "GEOM_EULER_ZXY": 2,
    "GEOM_EULER_XZY": 3,
    "GEOM_EULER_YXZ": 4,
    "GEOM_EULER_ZYX": 5,
    "GEOM_EULER_XYX": 6,
    "GEOM_EULER_YZY": 7,
    "GEOM_EULER_ZXZ": 8,
    "GEOM_EULER_XZX": 9,
    "GEOM_EULER_YXY": 10,
    "GEOM_EULER_ZYZ": 11,
    "GEOM_EULER_FIXED_XYZ": 12,
    "GEOM_EULER_FIXED_YZX": 13,
    "GEOM_EULER_FIXED_ZXY": 14,
    "GEOM_EULER_FIXED_XZY": 15,
    "GEOM_EULER_FIXED_YXZ": 16,
    "GEOM_EULER_FIXED_ZYX": 17,
    "GEOM_EULER_FIXED_XYX": 18,
    "GEOM_EULER_FIXED_YZY": 19,
    "GEOM_EULER_FIXED_ZXZ": 20,
    "GEOM_EULER_FIXED_XZX": 21,
    "GEOM_EULER_FIXED_YXY": 22,
    "GEOM_EULER_FIXED_ZYZ": 23,
    "GEOM_TEXTURE_FILTERED": 0,
    "GEOM_TEXTURE_FETCHED": 1,
    "GEOM_TEXTURE_INT2": 2,
}
