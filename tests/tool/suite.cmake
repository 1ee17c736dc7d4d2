# Runs the orrery command as a user would.
if(TARGET orrery_tool)
    add_test_folder(tool test_support)
    add_dependencies(tool.command orrery_tool)
endif()
