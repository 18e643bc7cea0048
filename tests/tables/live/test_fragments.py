from tables.live.pages.fragments import fragment, fragments_in


def test_a_frame_is_read_as_it_was_written():
    sent = [
        ("gm_column", "innerMorph", "<=0,3>\n<p>&lt;@log&gt;</p>\n<=4,1>"),
        ("moves", "innerMorph", ""),
        ("e-1", "outerMorph", "<article></article>"),
        ("e-2", "delete", ""),
        ("log", "beforeend", "<article></article>\n"),
    ]
    assert fragments_in("".join(fragment(*each) for each in sent)) == sent
