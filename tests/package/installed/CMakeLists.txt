# A project that uses each part of the installed package. scripts/check-packages gives it its files.
cmake_minimum_required(VERSION 3.22)
project(installed LANGUAGES C CXX)
find_package(orrery 0.1 REQUIRED)

add_executable(core_only core_only.c)
set_source_files_properties(core_only.c PROPERTIES LANGUAGE CXX)
target_link_libraries(core_only PRIVATE orrery::core)

add_executable(copied every_asset.c)
target_link_libraries(copied PRIVATE orrery::shared)
orrery_copy_assets(copied assets)

add_executable(embedded every_asset.c)
target_link_libraries(embedded PRIVATE orrery::orrery)
orrery_embed_assets(embedded assets)
