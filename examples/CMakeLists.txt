# Each file is a whole program, built as bin/example-NAME. Examples show off the whole engine, so
# they need its optional parts.
if(NOT (ORRERY_TEXT AND ORRERY_SOUND AND ORRERY_MAPS))
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(example-${name} ${source})
    target_link_libraries(example-${name} PRIVATE orrery::orrery)
    add_dependencies(example-${name} demo_assets)
    set_property(GLOBAL APPEND PROPERTY orrery_examples example-${name})
endforeach()
