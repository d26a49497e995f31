add_executable(header_only ../header_only.c)
target_link_libraries(header_only PRIVATE geom::headers)

if(NOT ONLY_HEADERS)
    file(GLOB table_sources ../table/*.c)
    add_executable(principal ../principal.c ${table_sources})
    target_link_libraries(principal PRIVATE geom::geom)
endif()

if(WITH_CUDA)
    add_executable(cuda_queue ../cuda_queue.c)
    target_link_libraries(cuda_queue PRIVATE geom::cuda)
endif()
