# The tests that run the list of every public function, which needs every part of the engine.
if(ORRERY_TEXT AND ORRERY_SOUND AND ORRERY_MAPS)
    add_test_folder(api test_picture)
    target_compile_definitions(api_helpers PRIVATE FONT_FILE="${ORRERY_FONT}")
endif()
