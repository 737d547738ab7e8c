"""The operations of the editor, the judge and the lab. The page fetches them when it needs one."""

from mazework.analysis.exercise_progress import exercise_progress
from mazework.bridge import code, editor, graphs, lab, lesson
from mazework.bridge.operations import OperationTable, by_name
from mazework.judge import credit
from mazework.judge.joining import join_exercises

FOR_TOOLS = OperationTable(
    plain=by_name(
        editor.preview,
        editor.check,
        editor.paint,
        editor.resize,
        editor.set_header,
        editor.recognise,
        editor.from_characters,
        editor.decode,
        graphs.move_node,
        graphs.draw_graph,
        graphs.fresh_graph,
        lesson.cell_reasons,
        lesson.map_by_hand,
        lesson.graph_by_hand,
        lesson.returned_path,
        code.can_set,
        code.verdict,
        code.translate,
        code.graph_solution_path,
        credit.part_total,
        credit.grand_total,
        code.zip_files,
        exercise_progress,
        join_exercises,
    ),
    on_a_play=by_name(lab.explain, lab.table, lab.figure, graphs.search_graph),
    help=by_name(lab.search, code.solution_path, code.whole_map),
)
