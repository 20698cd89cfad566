from mlex.author import mistake


@mistake("which_analysis_is_supervised")
def colour_taken_for_supervision():
    """The colours come after the fit, and do not change it.

    A method is supervised when the targets enter its loss. PCA's loss holds only the scans.
    """
    return "a"


@mistake("which_analysis_is_supervised")
def expectation_taken_for_supervision():
    """Choosing k gives k-means no subject's score.

    Its loss holds only the scans, so its two clusters may as well be large and small heads.
    """
    return "b"


@mistake("which_analysis_is_supervised")
def naming_taken_for_supervision():
    """The names come after the fit, and do not change it.

    Supervised means that targets enter the loss, and not that a person looks at the result.
    """
    return "d"


@mistake("axes_in_a_wide_study")
def one_axis_for_each_scan():
    """That is the number of rows, before centring.

    Centred rows add up to zero, so they are not all independent. Two points span only a line.
    """
    return 40


@mistake("axes_in_a_wide_study")
def one_axis_for_each_voxel():
    """That is the number of features.

    The rows vary only within the space that they span, and there are few of them.
    """
    return 50000


@mistake("axes_in_a_wide_study")
def one_axis_for_each_subject():
    """That is the number of subjects.

    PCA knows nothing of subjects. Noise makes each scan point in a direction of its own.
    """
    return 10


@mistake("axes_in_a_wide_study")
def axes_between_subjects_only():
    """That counts only the directions between the subjects' means.

    The scans of one subject differ too, if only by noise.
    """
    return 9


@mistake("share_of_the_first_axis")
def share_of_singular_values():
    """That is a share of the singular values themselves.

    A singular value is a length. It is the variances that add up to the total.
    """
    return 0.5455


@mistake("share_of_the_first_axis")
def share_of_lengths():
    """That is a ratio of SDs, and not of variances.

    Shares of the SD would add up to more than 1.
    """
    return 0.857


@mistake("share_of_the_first_axis")
def share_in_per_cent():
    """That is a percentage.

    The question asks for a fraction between 0 and 1.
    """
    return 73.5


@mistake("unsupervised_step_before_a_classifier")
def variance_taken_for_accuracy():
    """A share of the variance is not a share of the accuracy.

    PCA never sees the labels, so it can promise nothing about them.
    """
    return "b"


@mistake("unsupervised_step_before_a_classifier")
def unsupervised_taken_for_unfitted():
    """PCA is fitted too, and its axes bend towards the rows that it sees.

    That leak is milder than one through the labels. Still, a new scan has no say in the axes, so a
    test scan should have none.
    """
    return "c"


@mistake("unsupervised_step_before_a_classifier")
def first_axis_taken_for_the_best():
    """The first component has the most variance, whatever its cause.

    In scans that is often head motion or the scanner. Only a supervised method looks for the
    classes.
    """
    return "d"


@mistake("clusters_chosen_by_inertia")
def inertia_finds_the_true_k():
    """The inertia goes on falling beyond the true number of groups.

    Splitting even a tight group brings its rows nearer to a centre. A training loss cannot choose
    its own complexity.
    """
    return "a"


@mistake("clusters_chosen_by_inertia")
def inertia_counts_centres():
    """The inertia has one term for each row, however many centres there are.

    Nothing in it charges for a centre.
    """
    return "b"


@mistake("clusters_chosen_by_inertia")
def inertia_rises_after_the_elbow():
    """After an elbow the inertia falls more slowly, but it does not rise.

    A further centre can always be put on one of the rows, which lowers the loss.
    """
    return "c"


@mistake("sources_that_ica_cannot_unmix")
def equal_variances_stop_ica():
    """Tied variances leave PCA's axes open, but ICA does not rely on variances.

    Whitening makes them all equal anyway. ICA goes by the shape of the distribution.
    """
    return "a"


@mistake("sources_that_ica_cannot_unmix")
def oblique_mixing_stops_ica():
    """ICA needs no perpendicular mixing directions.

    Whitening makes them perpendicular, which is why only a rotation is left to find.
    """
    return "c"


@mistake("sources_that_ica_cannot_unmix")
def same_distribution_stops_ica():
    """Two uniform sources are an easy case.

    Whitened, they fill a square, whose sides show the directions. Which cloud looks the same
    however it is turned?
    """
    return "d"


@mistake("meaning_of_a_canonical_correlation")
def each_side_counted_alone():
    """It is the two sets' columns together that count.

    CCA chooses weights on both sides. Compare their total with the dimensions that 60 centred rows
    allow.
    """
    return "a"


@mistake("meaning_of_a_canonical_correlation")
def perfect_taken_for_a_duplicate():
    """No column needs to be shared.

    It is enough that some combination on one side equals some combination on the other.
    """
    return "b"


@mistake("meaning_of_a_canonical_correlation")
def some_of_the_link_must_last():
    """Nothing says that any of it will last.

    In new subjects the correlation may be zero or negative. Only held-out rows can tell.
    """
    return "d"


@mistake("voxel_with_a_decoding_weight")
def decoder_read_as_encoder():
    """That is B's weight in an encoder, and not in a decoder.

    With A alone, the noise stays in the prediction. A voxel can be useful without responding to the
    signal.
    """
    return "a"


@mistake("voxel_with_a_decoding_weight")
def correlated_voxels_share_a_weight():
    """Equal weights would double the noise.

    Averaging helps when voxels share their signal. These share their noise.
    """
    return "c"


@mistake("voxel_with_a_decoding_weight")
def noise_voxel_taken_for_idle():
    """B varies, so any weight on it changes the prediction.

    Write out the weighted sum, and ask when the noise drops out of it.
    """
    return "d"
