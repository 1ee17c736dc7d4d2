# The tests that run the list of every public function, which needs every part of the engine.
# They fork and mix sound, so Windows goes without.
if(ORRERY_TEXT AND ORRERY_SOUND AND ORRERY_MAPS AND NOT WIN32)
    add_test_folder(api test_picture)
    target_compile_definitions(api_helpers PRIVATE FONT_FILE="${ORRERY_FONT}")
endif()
