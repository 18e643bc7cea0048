from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('characters', '0002_character_emblem'),
    ]

    operations = [
        migrations.AddField(
            model_name='character',
            name='definitions',
            field=models.JSONField(blank=True, default=dict, help_text='By rule set: what is on a sheet that a GM defined.'),
        ),
    ]
