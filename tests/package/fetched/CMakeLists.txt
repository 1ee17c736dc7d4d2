# A project that fetches Orrery from the git repository at URL, and checks that only the engine
# comes of it. scripts/check-packages gives it the starter's files.
cmake_minimum_required(VERSION 3.22)
project(fetched LANGUAGES C)

include(FetchContent)
FetchContent_Declare(orrery GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(orrery)

add_executable(game main.c)
target_link_libraries(game PRIVATE orrery::orrery)
orrery_embed_assets(game assets)

get_directory_property(folders DIRECTORY ${orrery_SOURCE_DIR} SUBDIRECTORIES)
if(NOT folders STREQUAL "${orrery_SOURCE_DIR}/engine")
    message(FATAL_ERROR "Orrery added more than its engine: ${folders}")
endif()
if(CMAKE_BUILD_TYPE)
    message(FATAL_ERROR "Orrery set the build type")
endif()
